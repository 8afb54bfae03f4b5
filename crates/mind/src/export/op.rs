//! An ONNX operator with its attributes, before it has a place in a graph.

use onnx_protobuf::{AttributeProto, NodeProto, attribute_proto::AttributeType};

use crate::product;

pub const MICROSOFT: &str = "com.microsoft";

pub struct Op(pub NodeProto);

impl Op {
    pub fn onnx(name: &str) -> Self {
        Self(NodeProto { op_type: name.into(), ..Default::default() })
    }

    /// One of ONNX Runtime's fused operators.
    pub fn fused(name: &str) -> Self {
        Self(NodeProto { domain: MICROSOFT.into(), ..Self::onnx(name).0 })
    }

    pub fn own(name: &str) -> Self {
        Self(NodeProto { domain: product::DOMAIN.into(), ..Self::onnx(name).0 })
    }

    pub fn int(self, name: &str, value: usize) -> Self {
        let i = value as i64;
        self.with(name, AttributeType::INT, AttributeProto { i, ..Default::default() })
    }

    pub fn ints(self, name: &str, values: &[i64]) -> Self {
        let ints = values.to_vec();
        self.with(name, AttributeType::INTS, AttributeProto { ints, ..Default::default() })
    }

    pub fn float(self, name: &str, f: f32) -> Self {
        self.with(name, AttributeType::FLOAT, AttributeProto { f, ..Default::default() })
    }

    pub fn text(self, name: &str, value: &str) -> Self {
        let s = value.into();
        self.with(name, AttributeType::STRING, AttributeProto { s, ..Default::default() })
    }

    fn with(mut self, name: &str, kind: AttributeType, value: AttributeProto) -> Self {
        self.0.attribute.push(AttributeProto { name: name.into(), type_: kind.into(), ..value });
        self
    }
}
