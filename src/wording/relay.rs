//! Whose relays carry the messages, and how the connection to them stands.

use crate::{
    live::{ConnectError, RelayStatus},
    model::live::Relay,
};

/// One line for someone who is about to connect.
pub fn whose(relays: &[Relay]) -> String {
    let operators: Option<Vec<_>> = relays.iter().map(Relay::public_operator).collect();
    let hosts: Vec<_> = relays.iter().map(Relay::host).collect();
    let owner = match operators {
        Some(operators) => format!("the public relays of {}", operators.join(" and ")),
        None if hosts.len() == 1 => format!("the relay at {}", hosts.concat()),
        None => format!("the relays at {}", hosts.join(" and ")),
    };
    format!("Messages go through {owner}, which can't read them.")
}

/// What is wrong, for the one who chose the relays. `None` while any of them works.
pub fn problem(status: &RelayStatus) -> Option<String> {
    let RelayStatus::Failed(error) = status else { return None };
    let advice = match error {
        ConnectError::Lost => "",
        ConnectError::Unreachable | ConnectError::Silent => " If that works, use another relay.",
        ConnectError::Password => " Enter them again under Use another relay.",
        ConnectError::Refused | ConnectError::NotMqtt => {
            " Check its address, or use another relay."
        }
        ConnectError::MixedContent => " Use a wss:// relay.",
    };
    Some(format!("{error}{advice}"))
}

/// What is wrong, for someone who has the relays from an invitation.
pub fn problem_for_player(error: ConnectError) -> String {
    match error {
        ConnectError::Lost => error.to_string(),
        // The GM may have moved to another relay for the same reason.
        ConnectError::Unreachable | ConnectError::Silent => {
            "The relay can't be reached. Check your network, or scan the GM's code again."
                .to_owned()
        }
        _ => format!("{error} Ask the GM for a new invitation."),
    }
}
