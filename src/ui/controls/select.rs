//! Fields that offer a menu.

use super::field::Field;
use crate::{
    rules::{
        id::{Id, Ref},
        names::{Named, add_new, same},
    },
    ui::view::{View, control, tag},
};
use std::rc::Rc;

impl Field {
    /// One of `options`, or nothing where `none` gives that a name.
    pub fn select(
        self,
        none: &str,
        options: &[impl AsRef<str>],
        chosen: Option<usize>,
        set: impl Fn(Option<usize>) + 'static,
    ) -> View {
        self.menu(none, &mut options.iter().map(AsRef::as_ref), chosen, Rc::new(set))
    }

    pub fn pick<T: Named>(
        self,
        none: &str,
        chosen: Option<T>,
        set: impl Fn(Option<T>) + 'static,
    ) -> View {
        self.select(none, T::NAMES, chosen.map(Named::index), move |index| {
            set(index.map(|index| T::ALL[index]))
        })
    }

    /// One of `names`, or the empty name. A chosen name that is not among them is offered too.
    pub fn pick_name(
        self,
        none: &str,
        mut names: Vec<String>,
        chosen: &str,
        set: impl Fn(&str) + 'static,
    ) -> View {
        add_new(&mut names, chosen);
        let index = names.iter().position(|name| same(name, chosen));
        self.select(none, &names.clone(), index, move |index| {
            set(index.map_or("", |index| &names[index]))
        })
    }

    /// One of `refs`, or none.
    pub fn pick_ref<I: Id + 'static>(
        self,
        none: &str,
        refs: Vec<Ref<I>>,
        chosen: Option<&I>,
        set: impl Fn(Option<Ref<I>>) + 'static,
    ) -> View {
        let names: Vec<_> = refs.iter().map(|each| each.name.clone()).collect();
        let index = refs.iter().position(|each| Some(&each.id) == chosen);
        self.select(none, &names, index, move |index| set(index.map(|index| refs[index].clone())))
    }

    fn menu(
        self,
        none: &str,
        options: &mut dyn Iterator<Item = &str>,
        chosen: Option<usize>,
        set: Rc<dyn Fn(Option<usize>)>,
    ) -> View {
        let options = options
            .enumerate()
            .map(|(index, text)| tag("option", text).attr("value", &index.to_string()));
        let select = self
            .control("select")
            .maybe((!none.is_empty()).then(|| tag("option", none).attr("value", "")))
            .children(options)
            .value(&chosen.map(|index| index.to_string()).unwrap_or_default())
            .on("change", move |event| set(control(&event).value().parse().ok()));
        self.frame("field", select, None)
    }
}
