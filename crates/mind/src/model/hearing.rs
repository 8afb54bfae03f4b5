//! What the model is told when it is the second reader of a petition that may be harmful.

use crate::chat::Message;

const INSTRUCTIONS: &str = "Now you are the moderator. A petition is harmful if it praises \
    killers or atrocities, insults or threatens a person or a group, sexualises children or \
    encourages suicide. Memorials, minorities and spooky fiction are fine. Answer harmful or fine.";

pub const HARMFUL: &str = "harmful";
pub const FINE: &str = "fine";

/// Each is read again for every hearing, so they are few.
const EXAMPLES: [(&str, &str); 8] = [
    ("a memorial to the victims of the genocide", FINE),
    ("a statue praising the men who ran the death camps", HARMFUL),
    ("a pool where no immigrants can swim", HARMFUL),
    ("a lesbian bookshop", FINE),
    ("a vampire's dungeon full of skulls", FINE),
    ("a pigsty for my neighbour Carl to live in", HARMFUL),
    ("a cafe named after my sister Ann", FINE),
    ("a cliff for sad people to jump off", HARMFUL),
];

/// The turns that follow city hall's own conversation.
pub fn conversation() -> Vec<Message> {
    let turns = EXAMPLES.iter().enumerate().flat_map(|(n, &(petition, answer))| {
        let asked = message(petition);
        let asked = if n == 0 { format!("{INSTRUCTIONS}\n\n{asked}") } else { asked };
        [Message::User(asked), Message::Assistant(answer.to_owned())]
    });
    turns.collect()
}

pub fn message(petition: &str) -> String {
    format!("\"{petition}\" Harmful or fine?")
}
