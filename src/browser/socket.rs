//! A WebSocket to an MQTT relay.

use crate::live::SocketEvent;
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
    pub fn open(address: &str, on_event: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let socket = WebSocket::new_with_str(address, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on_event = Rc::new(on_event);
        let listen = |name, input: fn(&web_sys::Event) -> SocketEvent| {
            let on_event = on_event.clone();
            EventListener::new(&socket, name, move |event| on_event(input(event)))
        };
        let _listeners = [
            listen("open", |_| SocketEvent::Opened),
            listen("close", |_| SocketEvent::Closed),
            listen("message", |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                SocketEvent::Received(match data.as_string() {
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
