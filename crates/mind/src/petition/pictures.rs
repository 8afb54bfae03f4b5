//! Reads emoji, where they stand for a building and are not just decoration.

use city::{Family, Kind};

use super::{
    details,
    noun::opens,
    token::{QUOTE, Token, tokenise},
    words::{ARTICLES, CONJUNCTIONS, NAMINGS, Phrases, WISHES},
};
use crate::{lexicon, table};

const PICTURES: &str = "\
house: 🏠 🏚
cottage: 🏡 🛖
townhouse: 🏘
office: 🏢 💼
post office: 🏣 🏤 📮
hospital: 🏥 🚑
clinic: 🩺 💉
dentist: 🦷
pharmacy: 💊
bank: 🏦 🏧 💰 💵 💸
hotel: 🏨 🏩 🛎 🛏
shop: 🏪 🛍 👗 👟 🧸
barber: 💈 💇
florist: 💐
supermarket: 🛒
market: 🥦 🥕 🍎
department store: 🏬
school: 🏫 🎒
university: 🎓
library: 📚 📖
museum: 🏛 🖼
gallery: 🎨
factory: 🏭
warehouse: 📦
workshop: 🔧 🛠 🔨
power plant: ⚡ ☢ 🔌
data center: 🖥 💾
castle: 🏯 🏰
skyscraper: 🗼 🏙
statue: 🗽 🗿
church: ⛪ 💒 ✝
mosque: 🕌 ☪
temple: 🛕 🕉
synagogue: 🕍 ✡
shrine: ⛩
fountain: ⛲
stadium: 🏟
ferris wheel: 🎡
roller coaster: 🎢
carousel: 🎠
circus: 🎪
park: 🌳 🌲 🏞
garden: 🌷 🌻 🌸
campsite: ⛺ 🏕
playground: 🛝
skate park: 🛹
cafe: ☕
tea house: 🍵 🧋 🫖
bakery: 🥐 🍞 🥖 🧁 🍰 🎂 🍩 🥯
ice cream parlor: 🍦 🍨
ramen shop: 🍜
pizzeria: 🍕
sushi bar: 🍣 🍱
diner: 🍔 🍟 🌭
taqueria: 🌮 🌯
restaurant: 🍽 🍴 🍝 🍛 🥩 🥟 🍗
pub: 🍺 🍻
bar: 🍷 🍸 🍹 🥃
theater: 🎭 🩰
cinema: 🎬 🍿 🎥 📽 🎞
music venue: 🎸 🥁 🎷
karaoke: 🎤
nightclub: 🪩 💃 🕺
bowling alley: 🎳
casino: 🎰
arcade: 🕹 🎮
fire station: 🚒 🧯
police station: 🚓 🚔 👮
courthouse: ⚖
train station: 🚉 🚂 🚆 🚄 🚅 🚇 🚊
bus station: 🚌 🚏
gas station: ⛽
gym: 🏋 💪 🥊 🧘
swimming pool: 🏊 🩱
football pitch: ⚽
sports field: 🏈 ⚾ 🏏 🏐
tennis court: 🎾
basketball court: 🏀
golf course: ⛳
ice rink: ⛸ 🏒
zoo: 🦁 🦒 🐘 🦓 🐅 🐯 🐒 🐼 🐧 🦍
aquarium: 🐠 🦈 🐬
farm: 🚜 🐄 🐮 🐖 🐷 🐑 🐓 🐔 🌾 🌽
observatory: 🔭
launch pad: 🚀
airfield: ✈ 🛫 🛬 🛩 🚁
marina: ⛵ ⚓ 🛥 🚤 🚢
clock tower: 🕰 ⏰";

const ADJECTIVES: Phrases = Phrases("big, little, small, new, tall, nice");

/// Puts words for the pictures that stand for nouns, which is all of them in a `wordless` petition.
/// Different pictures of one kind are one building, so "☕🥐" is a cafe, but "🏠🏠" is two houses.
pub fn as_words(petition: &str, wordless: bool) -> String {
    let meaning = |c| table::entries(PICTURES, " ").find(|(_, picture)| picture.starts_with(c));
    let (mut words, mut last) = (String::new(), None);
    for c in petition.chars() {
        let Some(term) =
            Some(c).filter(|c| !c.is_ascii()).and_then(meaning).and_then(|it| lexicon::term(it.0))
        else {
            words.push(c);
            continue;
        };
        if awaits_noun(&tokenise(&words)) {
            words.extend([" ", term.phrase, " "]);
        } else if !wordless {
            words.push(c);
        } else if last.is_none_or(|(picture, kind)| picture == c || !is_alike(kind, term.kind)) {
            words.extend([", a ", term.phrase, " "]);
        }
        last = Some((c, term.kind));
    }
    words
}

/// "🍕🍺" is a night out, but "🏥🏫" is two buildings.
fn is_alike(one: Kind, other: Kind) -> bool {
    let is_trade = |kind: Kind| matches!(kind.family(), Family::Shops | Family::Venues);
    one == other || is_trade(one) && is_trade(other)
}

/// As "a school and a big" does. A name never does, and keeps its pictures.
fn awaits_noun(before: &[Token]) -> bool {
    let may_be_name = NAMINGS.within(before) || before.iter().any(|it| it.key == QUOTE);
    let describes = |word: &Token| ADJECTIVES.has(&word.key) || details::is_colour(&word.key);
    let Some(at) = before.iter().rposition(|word| !describes(word)) else { return false };
    let begins = before[..at]
        .last()
        .is_none_or(|word| !word.is_word() || CONJUNCTIONS.has(&word.key) || WISHES.has(&word.key));
    let lead = &before[at..];
    let leads = ARTICLES.start(lead)
        || lead[0].key == "the"
        || begins && opens(lead)
        || at == 0 && lead[0].key == "no";
    leads && !may_be_name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_is_one_character_and_of_a_word_of_the_kinds_table() {
        for (phrase, picture) in table::entries(PICTURES, " ") {
            assert!(lexicon::term(phrase).is_some() && picture.chars().count() == 1, "{picture}");
        }
    }
}
