//! A checkpoint's chat format: its template and the tokens that end a turn.

use minijinja::{Environment, ErrorKind, syntax::SyntaxConfig, value::Serde};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::Error;

/// Stands in for the last message while the template is rendered.
const GAP: &str = "\u{e000}";
/// In a system message this turns Nemotron's reasoning off, and its template takes the word out.
const NO_REASONING: &str = "/no_think";

#[derive(Debug, Serialize, Deserialize)]
pub struct Chat {
    pub template: String,
    pub bos_token: String,
    pub eos_token: String,
    /// Never empty.
    pub stop_tokens: Vec<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "role", content = "content", rename_all = "lowercase")]
pub enum Message {
    System(String),
    User(String),
    Assistant(String),
}

/// The text on either side of a user's last message. That message never passes through the
/// template, so it can be tokenised as plain text whatever it holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Frame {
    pub before: String,
    pub after: String,
}

impl Chat {
    /// A model that can reason first is told not to: its answer must be JSON from the first token.
    pub fn frame(&self, history: &[Message]) -> Result<Frame, Error> {
        let unusable = |cause: String| Error::bad_file("chat template", cause);
        let mut messages = [history, &[Message::User(GAP.to_owned())]].concat();
        if self.template.contains(NO_REASONING) {
            match &mut messages[0] {
                Message::System(text) => *text = format!("{text} {NO_REASONING}"),
                _ => messages.insert(0, Message::System(NO_REASONING.to_owned())),
            }
        }
        let text = self.render(&messages).map_err(|cause| unusable(cause.to_string()))?;
        let (before, after) = text
            .split_once(GAP)
            .ok_or_else(|| unusable("it leaves out the user's words".into()))?;
        Ok(Frame { before: before.to_owned(), after: after.to_owned() })
    }

    /// With the settings and helpers that transformers gives a template.
    fn render(&self, messages: &[Message]) -> Result<String, minijinja::Error> {
        let mut jinja = Environment::new();
        jinja.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        jinja.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
        jinja.add_function("raise_exception", |message: String| {
            Err::<(), _>(minijinja::Error::new(ErrorKind::InvalidOperation, message))
        });
        let context = json!({
            "messages": messages,
            "add_generation_prompt": true,
            "enable_thinking": false,
            "bos_token": self.bos_token,
            "eos_token": self.eos_token,
        });
        jinja.render_str(&self.template, Serde(context))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chat(template: &str) -> Chat {
        let (bos_token, eos_token) = ("<s>".into(), "</s>".into());
        Chat { template: template.into(), bos_token, eos_token, stop_tokens: vec![2] }
    }

    #[test]
    fn a_frame_surrounds_the_last_message() {
        let chat = chat(
            "{{ bos_token }}{% for m in messages %}\n[{{ m.role }}]{{ m['content'].strip() }}\
             {{ eos_token }}{% endfor %}{% if add_generation_prompt %}[assistant]{% endif %}",
        );
        let frame = chat.frame(&[Message::System(" Be kind. ".into())]).unwrap();
        assert_eq!(frame.before, "<s>[system]Be kind.</s>[user]");
        assert_eq!(frame.after, "</s>[assistant]");
    }

    #[test]
    fn reasoning_is_turned_off_by_whichever_switch_a_template_has() {
        let by_word = "{{ messages[0].role }}: {{ '/no_think' in messages[0].content }}";
        let by_variable = "{{ messages[0].role }}: {{ enable_thinking is false }}";
        for (switch, before) in [(by_word, "system: True"), (by_variable, "user: True")] {
            let chat = chat(&format!("{switch}{{{{ messages[-1].content }}}}"));
            assert_eq!(chat.frame(&[]).unwrap().before, before);
        }
    }

    #[test]
    fn a_template_that_objects_is_quoted() {
        let error = chat("{{ raise_exception('no system role') }}").frame(&[]).unwrap_err();
        assert!(error.to_string().contains("no system role"), "{error}");
    }
}
