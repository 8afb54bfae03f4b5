//! Exports from a folder, which is kept small so that each test can make many.

use std::{
    cell::Cell,
    fs::{self, File},
    path::{Path, PathBuf},
    thread,
    time::SystemTime,
};

use mind::{Device, Error, Model, ModelChoice, Progress, Settings};
use safetensors::{Dtype, tensor::TensorView};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{assert_sound, small_model};

const WIDTH: usize = 64;
const VOCABULARY: usize = 49152;

/// A Llama of one layer and arbitrary weights, in two shards, that speaks SmolLM2's tokens.
struct Fixture {
    root: TempDir,
}

impl Fixture {
    fn new() -> Self {
        let fixture = Self { root: TempDir::new().unwrap() };
        let real = mind::fetch(&small_model(), &|_| {}).unwrap();
        let chat: Value =
            serde_json::from_slice(&fs::read(real.join("chat.json")).unwrap()).unwrap();
        fs::create_dir(fixture.file("")).unwrap();
        fs::copy(real.join("tokenizer.json"), fixture.file("tokenizer.json")).unwrap();
        fixture.write("tokenizer_config.json", &json!({ "chat_template": chat["template"] }));
        fixture.configure(json!({}));

        let square = [
            "self_attn.q",
            "self_attn.k",
            "self_attn.v",
            "self_attn.o",
            "mlp.gate",
            "mlp.up",
            "mlp.down",
        ];
        let norms = ["layers.0.input_layernorm", "layers.0.post_attention_layernorm", "norm"];
        let body = (square.iter().map(|it| (format!("model.layers.0.{it}_proj"), vec![WIDTH; 2])))
            .chain(norms.map(|it| (format!("model.{it}"), vec![WIDTH])));
        let ends = ["model.embed_tokens", "lm_head"].map(|it| (it.into(), vec![VOCABULARY, WIDTH]));
        let mut map = fixture.shard("body.safetensors", body.collect());
        map.extend(fixture.shard("ends.safetensors", ends.into()));
        fixture
            .write("model.safetensors.index.json", &json!({ "weight_map": Value::from_iter(map) }));
        fixture
    }

    /// The tiny Nemotron's layers and chat template, between ends that speak SmolLM2's tokens.
    fn nemotron() -> Self {
        let fixture = Self::new();
        let tiny = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/tiny/nemotron");
        for file in fs::read_dir(tiny).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            if name != "tokenizer.json" {
                fs::copy(file.path(), fixture.file(&name)).unwrap();
            }
        }
        // Of two tensors with one name, that in the later shard is used.
        let ends = ["model.embeddings", "lm_head"].map(|it| (it.into(), vec![VOCABULARY, WIDTH]));
        let shard = fixture.shard("wide.safetensors", ends.into());
        let mut index = fixture.read("model.safetensors.index.json");
        shard.into_iter().for_each(|(name, file)| index["weight_map"][name] = file.into());
        fixture.write("model.safetensors.index.json", &index);
        fixture.amend(json!({ "vocab_size": VOCABULARY }));
        fixture
    }

    fn shard(
        &self,
        file: &'static str,
        tensors: Vec<(String, Vec<usize>)>,
    ) -> Vec<(String, &'static str)> {
        // The high byte keeps each 16-bit float between a quarter and a half.
        let bytes: Vec<u8> =
            (0..VOCABULARY * WIDTH).flat_map(|i| [(i % 251) as u8, 0x35]).collect();
        let view = |(name, shape): (String, Vec<usize>)| {
            let data = &bytes[..shape.iter().product::<usize>() * 2];
            (format!("{name}.weight"), TensorView::new(Dtype::F16, shape, data).unwrap())
        };
        let views: Vec<_> = tensors.into_iter().map(view).collect();
        let map = views.iter().map(|(name, _)| (name.clone(), file)).collect();
        safetensors::serialize_to_file(views, None, &self.file(file)).unwrap();
        map
    }

    fn configure(&self, changes: Value) {
        let config = json!({
            "model_type": "llama", "hidden_size": WIDTH, "intermediate_size": WIDTH,
            "num_hidden_layers": 1, "num_attention_heads": 1, "vocab_size": VOCABULARY,
            "rms_norm_eps": 1e-5, "eos_token_id": [2, 0],
        });
        self.write("config.json", &config);
        self.amend(changes);
    }

    fn amend(&self, changes: Value) {
        let mut config = self.read("config.json");
        config.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        self.write("config.json", &config);
    }

    fn read(&self, file: &str) -> Value {
        serde_json::from_slice(&fs::read(self.file(file)).unwrap()).unwrap()
    }

    fn write(&self, file: &str, value: &Value) {
        fs::write(self.file(file), value.to_string()).unwrap();
    }

    fn file(&self, name: &str) -> PathBuf {
        self.root.path().join("tiny-1.0").join(name)
    }

    fn settings(&self) -> Settings {
        let (model, cache) = (ModelChoice::Folder(self.file("")), self.root.path().join("cache"));
        Settings { model, cache, device: Device::Cpu, ..Settings::default() }
    }

    /// The export's folder, and whether it had to be made.
    fn fetch(&self) -> Result<(PathBuf, bool), Error> {
        let exported = Cell::new(false);
        let watch =
            |step| exported.set(exported.get() || matches!(step, Progress::Exporting { .. }));
        Ok((mind::fetch(&self.settings(), &watch)?, exported.get()))
    }

    fn exports(&self) -> bool {
        self.fetch().unwrap().1
    }

    fn error(&self) -> String {
        self.fetch().unwrap_err().to_string()
    }
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_folder_runs_under_its_last_component() {
    let mut model = Model::load(&Fixture::new().settings(), &|_| {}).unwrap().unwrap();
    assert_eq!(model.name(), "tiny-1.0");
    let reading = model.read("a cafe called Luna", "").unwrap();
    assert!(reading.permit.is_some());
    assert_sound(&reading);
}

#[test]
fn a_nemotron_writes_the_same_permit_whatever_it_has_read_before() {
    let mut model = Model::load(&Fixture::nemotron().settings(), &|_| {}).unwrap().unwrap();
    assert_eq!(model.engine().to_string(), "the CPU");
    let [first, _, again] =
        ["a bakery", "a museum and a zoo", "a bakery"].map(|it| model.read(it, "").unwrap());
    assert!(first.permit.is_some());
    assert_sound(&first);
    assert_eq!(first.paperwork.raw, again.paperwork.raw);
}

#[test]
fn a_nemotron_that_cannot_run_says_why() {
    let fixture = Fixture::nemotron();
    let sound = fixture.read("config.json");
    let pattern = |it| json!({ "layers_block_type": null, "hybrid_override_pattern": it });
    for (changes, reason) in [
        (pattern("ME*M-"), "uses a mixture of experts"),
        (pattern("M-M*-"), "lacks model.layers.2.mixer.in_proj.weight"),
        (json!({ "layers_block_type": null }), "does not list its layers"),
        (json!({ "time_step_limit": [0.001, 0.1] }), "uses a limit on its time steps"),
        (json!({ "n_groups": 0 }), "uses Mamba heads in uneven groups"),
        (json!({ "mlp_hidden_act": "gelu" }), "uses an activation other than squared ReLU"),
        (json!({ "use_bias": true }), "uses biased projections"),
    ] {
        fixture.amend(changes);
        assert!(fixture.error().contains(reason), "{}", fixture.error());
        fixture.write("config.json", &sound);
    }
    fixture.amend(pattern("M-*M-"));
    assert!(fixture.exports());
}

#[test]
fn damage_to_any_file_of_an_export_is_undone() {
    let fixture = Fixture::new();
    let (folder, _) = fixture.fetch().unwrap();
    assert!(!fixture.exports());
    let files: Vec<PathBuf> = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).collect();
    for file in &files {
        let sound = fs::read(file).unwrap();
        edit(file, |bytes| bytes[sound.len() / 2] ^= 1);
        assert!(fixture.exports(), "{file:?}");
        assert!(fs::read(file).unwrap() == sound, "{file:?}");
    }
    edit(&folder.join("weights.bin"), |bytes| bytes.truncate(4096));
    assert!(fixture.exports());
    fs::remove_file(folder.join("model.onnx")).unwrap();
    assert!(fixture.exports());
}

#[test]
fn what_a_killed_export_left_is_cleared() {
    let fixture = Fixture::new();
    let (folder, _) = fixture.fetch().unwrap();
    let partial = folder.with_added_extension("partial");
    fs::rename(&folder, &partial).unwrap();
    edit(&partial.join("weights.bin"), |bytes| bytes.truncate(4096));
    assert!(fixture.exports());
    assert!(!partial.exists() && !fixture.exports());
}

#[test]
fn a_folder_that_changes_is_exported_again() {
    let fixture = Fixture::new();
    assert!(fixture.exports());
    let shard = File::options().append(true).open(fixture.file("body.safetensors")).unwrap();
    shard.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    assert!(fixture.exports());
}

#[test]
fn fetchers_at_once_share_one_export() {
    let fixture = Fixture::new();
    let exported = thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| fixture.exports())).map(|it| it.join().unwrap())
    });
    assert_eq!(exported.iter().filter(|&&it| it).count(), 1);
}

#[test]
fn a_checkpoint_that_cannot_run_says_why() {
    let fixture = Fixture::new();
    for (changes, reason) in [
        (json!({ "model_type": "gpt2" }), "uses the gpt2 architecture"),
        (json!({ "rope_scaling": { "rope_type": "llama3" } }), "uses scaled rotary positions"),
        (json!({ "num_hidden_layers": 2 }), "lacks model.layers.1."),
        (json!({ "intermediate_size": 32 }), "is [64, 64], not [32, 64]"),
        (json!({ "eos_token_id": null }), "has no stop token"),
    ] {
        fixture.configure(changes);
        assert!(fixture.error().contains(reason), "{}", fixture.error());
    }
    fixture.configure(json!({}));
    edit(&fixture.file("ends.safetensors"), |bytes| bytes.truncate(9999));
    assert_eq!(fixture.error(), "the model's ends.safetensors is not usable: it is cut short");
    fs::remove_file(fixture.file("tokenizer.json")).unwrap();
    assert_eq!(fixture.error(), "the model tiny-1.0 has no tokenizer.json");
}

#[test]
fn a_cache_that_cannot_be_written_is_named() {
    let fixture = Fixture::new();
    let cache = fixture.settings().cache;
    fs::write(&cache, "a file in the way").unwrap();
    assert!(fixture.error().starts_with(&format!("cannot write to {}", cache.display())));
}
