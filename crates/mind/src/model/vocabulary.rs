//! A model's tokens: text in for the model, and a trie of their bytes for the schema's masks.

use std::path::Path;

use llguidance::toktrie::{TokRxInfo, TokTrie, TokenizerEnv};
use tokenizers::{EncodeOptions, Tokenizer};

use crate::{Error, export::TOKENIZER, files};

pub struct Vocabulary {
    tokenizer: Tokenizer,
    trie: TokTrie,
}

impl Vocabulary {
    pub fn load(path: &Path, stop_tokens: &[u32]) -> Result<Self, Error> {
        let tokenizer = tokenizers::from_file(path).map_err(|it| Error::bad_file(TOKENIZER, it))?;
        let bytes = llguidance::token_bytes_from_tokenizer_json(&files::read_json(path)?)
            .map_err(|it| Error::bad_file(TOKENIZER, it))?;
        let size = bytes.len() as u32;
        if stop_tokens.is_empty() || stop_tokens.iter().any(|&token| token >= size) {
            return Err(Error::bad_file(TOKENIZER, "it lacks the model's stop tokens"));
        }
        let trie = TokTrie::from(&TokRxInfo::new(size, stop_tokens[0]), &bytes);
        Ok(Self { tokenizer, trie: trie.with_eos_tokens(stop_tokens) })
    }

    /// For the chat template's own text, in which `<|im_end|>` ends a turn.
    pub fn encode_markup(&self, text: &str) -> Result<Vec<u32>, Error> {
        self.encode(text, &EncodeOptions::no_specials())
    }

    /// For anyone else's text, in which `<|im_end|>` is ten characters.
    pub fn encode_plain(&self, text: &str) -> Result<Vec<u32>, Error> {
        self.encode(text, &EncodeOptions::no_specials().with_encode_special_tokens(true))
    }

    fn encode(&self, text: &str, options: &EncodeOptions) -> Result<Vec<u32>, Error> {
        let options = options.clone().without_padding().without_truncation();
        let encodings = self.tokenizer.encode(text, &options).wait().map_err(Error::inference)?;
        Ok(encodings.iter().flat_map(|encoding| encoding.ids()).copied().collect())
    }
}

impl TokenizerEnv for Vocabulary {
    fn tok_trie(&self) -> &TokTrie {
        &self.trie
    }

    fn tokenize_bytes(&self, bytes: &[u8]) -> Vec<u32> {
        self.trie.tokenize_with_greedy_fallback(bytes, |text| {
            // Some tokenizers put a space before any text, which a forced piece must not gain.
            let exact = |tokens: &Vec<u32>| self.trie.decode(tokens) == text.as_bytes();
            let tokens = self.encode_plain(text).ok().filter(exact);
            tokens.unwrap_or_else(|| self.trie.greedy_tokenize(text.as_bytes()))
        })
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;
    use crate::{
        chat::{Chat, Message},
        export::{CHAT, Target},
        tiny,
    };

    #[test]
    fn a_prompt_in_nemotrons_format_has_the_tokens_that_transformers_gives_it() {
        #[derive(Deserialize)]
        struct Expected {
            system: String,
            message: String,
            tokens: Vec<u32>,
        }
        let expected: Expected = files::read_json(&tiny::path("chat.json")).unwrap();
        let export = tiny::export("nemotron", Target::Cpu(None));
        let chat: Chat = files::read_json(&export.file(CHAT)).unwrap();
        assert_eq!(chat.stop_tokens, [2, 11, 12]);
        let vocabulary = Vocabulary::load(&export.file(TOKENIZER), &chat.stop_tokens).unwrap();

        let frame = chat.frame(&[Message::System(expected.system)]).unwrap();
        assert!(frame.after.ends_with("Assistant\n<think></think>"), "{frame:?}");
        let tokens = [
            vocabulary.encode_markup(&frame.before).unwrap(),
            vocabulary.encode_plain(&expected.message).unwrap(),
            vocabulary.encode_markup(&frame.after).unwrap(),
        ];
        assert_eq!(tokens.concat(), expected.tokens);
    }
}
