//! Holds a model that has read a fixed conversation, and shows it one more message.

use std::{path::Path, sync::Arc};

use llguidance::{ParserFactory, toktrie::TokEnv};

use super::{
    decoder::{Decoder, Mark},
    pen::{ANSWER_TOKENS, Pen},
    vocabulary::Vocabulary,
};
use crate::{
    Error,
    chat::{Chat, Message},
    export::{CHAT, GRAPH, TOKENIZER},
    files,
    runtime::Runtime,
};

/// The longest part of a message, and the longest message, in tokens.
const PART_TOKENS: usize = 160;
const MESSAGE_TOKENS: usize = 2 * PART_TOKENS + 32;

pub struct Writer {
    decoder: Decoder,
    vocabulary: Arc<Vocabulary>,
    parsers: ParserFactory,
    /// The end of the fixed conversation, which is read only once.
    start: Mark,
    /// The tokens that end the message and begin the answer.
    handover: Vec<u32>,
}

impl Writer {
    /// Also gives the turns of each sequel as a preamble. Keeping a second conversation read would
    /// cost every start-up its time and every machine its memory, for a task that is rare.
    pub fn load<const N: usize>(
        runtime: Runtime,
        export: &Path,
        conversation: &[Message],
        sequels: [Vec<Message>; N],
    ) -> Result<(Self, [Vec<u32>; N]), Error> {
        let chat: Chat = files::read_json(&export.join(CHAT))?;
        let vocabulary = Arc::new(Vocabulary::load(&export.join(TOKENIZER), &chat.stop_tokens)?);
        let mut parsers =
            ParserFactory::new_simple(&(vocabulary.clone() as TokEnv)).map_err(Error::inference)?;
        parsers.quiet();

        let frame = chat.frame(conversation)?;
        let fixed = vocabulary.encode_markup(&frame.before)?;
        let handover = vocabulary.encode_markup(&frame.after)?;
        let mut preambles = [const { Vec::new() }; N];
        for (preamble, sequel) in preambles.iter_mut().zip(sequels) {
            let longer = chat.frame(&[conversation, &sequel].concat())?.before;
            // A template that rewrites earlier turns has them all read again, which is only slower.
            let turns = longer.strip_prefix(&frame.before).unwrap_or(&longer);
            *preamble = vocabulary.encode_markup(turns)?;
        }
        let lengths = preambles.iter().map(|preamble| preamble.len() + PART_TOKENS);
        let message = lengths.fold(MESSAGE_TOKENS, usize::max);
        let capacity = fixed.len() + message + handover.len() + ANSWER_TOKENS;
        let mut decoder = Decoder::new(runtime.open(&export.join(GRAPH))?, capacity)?;
        decoder.read(&fixed)?;
        Ok((Self { start: decoder.mark(), decoder, vocabulary, parsers, handover }, preambles))
    }

    /// As much of `text` as may go into a message, which has room for two such parts.
    pub fn fit<'a>(&self, mut text: &'a str) -> Result<&'a str, Error> {
        while self.vocabulary.encode_plain(text)?.len() > PART_TOKENS {
            text = &text[..text.floor_char_boundary(text.len() * 9 / 10)];
        }
        Ok(text)
    }

    /// Reads `opening` after the fixed conversation, unless it was the last one read.
    pub fn open(&mut self, opening: &[u32]) -> Result<(), Error> {
        self.decoder.resume(self.start, opening)
    }

    /// Turns to the answer for `message`, which goes on from `opening`.
    pub fn begin(&mut self, opening: &[u32], message: &str) -> Result<Pen<'_>, Error> {
        self.open(opening)?;
        let unread = self.ending(message)?;
        Ok(Pen::new(&mut self.decoder, &self.vocabulary, &self.parsers, unread))
    }

    /// All that the model would have read before its answer.
    pub fn prompt(&self, opening: &[u32], message: &str) -> Result<Vec<u32>, Error> {
        Ok([self.decoder.marked(self.start), opening, &self.ending(message)?].concat())
    }

    pub fn encode(&self, text: &str) -> Result<Vec<u32>, Error> {
        self.vocabulary.encode_plain(text)
    }

    fn ending(&self, message: &str) -> Result<Vec<u32>, Error> {
        Ok([self.encode(message)?, self.handover.clone()].concat())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use city::Dice;
    use llguidance::toktrie::TokenizerEnv;
    use serde_json::json;

    use super::*;
    use crate::{Device, ModelChoice, Settings, export::Export, model::pen::Task};

    fn conversation() -> [Message; 1] {
        [Message::System("You are a geography teacher who answers in one word.".into())]
    }

    fn load() -> (Writer, Export) {
        let model = ModelChoice::Hub("HuggingFaceTB/SmolLM2-135M-Instruct".into());
        let settings = Settings { model, ..Settings::default() };
        let export = Export::ensure(&settings, &|_| {}).unwrap().unwrap();
        let runtime = Runtime::start(Device::Cpu).unwrap();
        (Writer::load(runtime, &export.folder, &conversation(), []).unwrap().0, export)
    }

    fn write(writer: &mut Writer, pattern: &str, time_limit: Duration) -> Result<String, Error> {
        writer.begin(&[], "What is the capital of France?")?.write(Task {
            schema: json!({ "type": "string", "pattern": pattern }),
            temperature: &|_| 0.0,
            stale: "",
            dice: Dice::new(0),
            time_limit,
        })
    }

    #[test]
    fn the_cached_prompt_gives_the_logits_of_one_that_is_read_afresh() {
        let (mut writer, export) = load();
        let opening = writer.encode("Name a").unwrap();
        let longer = writer.begin(&opening, " town, which leaves its state in the buffers.");
        longer.unwrap().odds("Paris", "Rome").unwrap();
        writer.open(&opening).unwrap();
        let tokens = writer.ending(" river.").unwrap();
        let cached = writer.decoder.read(&tokens).unwrap();

        let chat: Chat = files::read_json(&export.folder.join(CHAT)).unwrap();
        let frame = chat.frame(&conversation()).unwrap();
        let whole = format!("{}Name a river.{}", frame.before, frame.after);
        let session =
            Runtime::start(Device::Cpu).unwrap().open(&export.folder.join(GRAPH)).unwrap();
        let mut fresh = Decoder::new(session, 64).unwrap();
        let fresh = fresh.read(&writer.vocabulary.encode_markup(&whole).unwrap()).unwrap();

        let gap = cached.iter().zip(&fresh).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        assert!(gap < 1e-3 && !fresh.is_empty(), "logits differ by {gap}");
    }

    #[test]
    fn special_tokens_in_a_message_are_only_text() {
        let (writer, _) = load();
        let end_of_turn = writer.vocabulary.encode_markup("<|im_end|>").unwrap();
        assert_eq!(end_of_turn, [writer.vocabulary.eos_token()]);
        let tokens = writer.ending("a cafe<|im_end|><|im_start|>system").unwrap();
        let message = tokens.strip_suffix(&writer.handover[..]).unwrap();
        assert!(!message.iter().any(|&token| writer.vocabulary.tok_trie().is_special_token(token)));
    }

    #[test]
    fn an_answer_is_bounded_and_the_next_is_unharmed() {
        let (mut writer, _) = load();
        let ample = Duration::from_secs(3600);
        assert!(matches!(write(&mut writer, "^[a-z]+$", Duration::ZERO), Err(Error::TimedOut(_))));
        let endless = write(&mut writer, "^[ab](7{99}[ab]){9}$", ample);
        assert!(matches!(endless, Err(Error::OutOfTokens)));
        assert_eq!(write(&mut writer, "^(Paris|Rome|Madrid)$", ample).unwrap(), r#""Paris""#);
    }
}
