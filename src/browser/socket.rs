//! A WebSocket to an MQTT relay.

use crate::live::Input;
use gloo_events::EventListener;
use js_sys::Uint8Array;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

/// Dropping it closes the connection and removes its listeners, so that it reports nothing more.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` where the browser will not even try that address.
    pub fn open(address: &str, on_input: impl Fn(Input) + 'static) -> Option<Self> {
        let socket = WebSocket::new_with_str(address, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on_input = Rc::new(on_input);
        let listen = |name, input: fn(&web_sys::Event) -> Input| {
            let on_input = on_input.clone();
            EventListener::new(&socket, name, move |event| on_input(input(event)))
        };
        let _listeners = [
            listen("open", |_| Input::Opened),
            listen("close", |_| Input::Closed),
            listen("message", |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                Input::Received(match data.as_string() {
                    Some(text) => text.into_bytes(),
                    None => Uint8Array::new(&data).to_vec(),
                })
            }),
        ];
        Some(Self { socket, _listeners })
    }

    /// A failure is ignored: a relay may lose a message too, so the protocol repeats what is needed.
    pub fn send(&self, bytes: &[u8]) {
        _ = self.socket.send_with_u8_array(bytes);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}
