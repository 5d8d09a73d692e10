//! Starting a character: from a concept, by chance, or blank.

use crate::{
    live::joining,
    model::{Character, Invite},
    play::Place,
    rules::{
        concept::Concept,
        dice,
        game::{Settings, Sheet},
        genre::Genre,
    },
    ui::{
        character::WhatTheTableSees,
        prelude::*,
        records::{create, keep_invitation},
    },
};

#[component]
pub fn NewCharacterScreen(game: Game) -> impl IntoView {
    view! {
        <div class="sheet-screen" data-colour="Violet">
            <header class="banner">
                <a class="button quiet square" href=Route::Start.href() aria-label="All characters">
                    <Icon icon=lucide::LuChevronLeft />
                </a>
                <div class="banner-title">
                    <ScreenTitle text="Who will you be?" />
                    <p class="detail">
                        {format!("Our ideas for {}. Change anything later.", game.name())}
                    </p>
                </div>
            </header>
            <ConceptPicker settings=Settings::new(game) />
        </div>
    }
}

#[component]
pub fn ConceptPicker(
    settings: Settings,
    #[prop(optional)] invite: Option<Invite>,
) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let game = settings.game();
    // `None` in a game that has no levels.
    let starting_level = match &settings {
        Settings::Atomic(settings) => Some(settings.starting_level),
        Settings::Arcade(_) => None,
    };
    let level =
        RwSignal::new(invite.as_ref().and_then(|it| it.level).or(starting_level).unwrap_or(1));
    let relays = invite.as_ref().and_then(|it| Some(it.live.as_ref()?.room.relays.clone()));
    let relays = StoredValue::new(relays);
    let settings = StoredValue::new(settings);
    let invite = StoredValue::new(invite);
    let naming = RwSignal::new(false);
    let name = RwSignal::new(String::new());
    let chosen = RwSignal::new(None::<Concept>);
    let preview = Memo::new(move |_| {
        let settings = settings.get_value();
        let character = match chosen.get() {
            Some(concept) => Character::from_concept(concept, &settings, level.get()),
            None => Character {
                sheet: Sheet::at_level(&settings, level.get()),
                ..Character::new(&settings)
            },
        };
        Character { table: invite.get_value().map(|invite| invite.table), ..character }
    });
    let choose = move |concept, suggested: &str| {
        chosen.set(Some(concept));
        name.set(suggested.to_owned());
        naming.set(true);
    };
    let genre = RwSignal::new(Genre::Fantasy);
    let concepts = Memo::new(move |_| Concept::of_genre(game, genre.get()));
    let random_name = move || {
        let genre = genre.get();
        store.change(|library| genre.random_name(library.dice()))
    };
    let surprise = move || {
        let concepts = concepts.get();
        choose(store.change(|library| dice::pick(library.dice(), &concepts)), &random_name());
    };
    let start_blank = move || {
        chosen.set(None);
        let blank = preview.get().into();
        store.ask_to_persist();
        if let Some(place) = store.request(|library| library.create_blank(blank)) {
            keep_invitation(store, &place, invite.read_value().as_ref());
            router.replace(Route::editing(place));
        }
    };
    let start = move || {
        let character = preview.get();
        let named = Character { name: or(&name.get(), &character.name).to_owned(), ..character };
        let Some(place) = create(store, named.into()) else { return };
        if let (Place::Sheet(id), Some(invite)) = (&place, invite.get_value()) {
            store.request(|library| joining::accept_invitation(library, id, &invite));
        }
        router.replace(Route::of(place));
    };
    let summary = move || {
        let sheet = &preview.read().sheet;
        let archetype = match sheet {
            Sheet::Atomic(sheet) => sheet.archetype,
            Sheet::Arcade(_) => None,
        };
        joined(&[&sheet.summary(), archetype.map_or("", Named::name)], " ")
    };
    let tile = move |concept: Concept| {
        let card = concept.card();
        view! {
            <li data-colour=card.colour.name()>
                <Button class="concept" on_press=move || choose(concept, "")>
                    <EmblemBadge icon=drawing(card.emblem) />
                    <strong>{card.name}</strong>
                    " "
                    <span>{card.flavour}</span>
                    " "
                    <em>{concept.best_skills()}</em>
                </Button>
            </li>
        }
    };
    view! {
        <GenreChips game genre />
        <ul class="concepts">
            <For each=move || concepts.get() key=|concept| concept.card().name children=tile />
        </ul>
        <div class="actions start-buttons">
            <Button icon=lucide::LuDices on_press=surprise>
                "Surprise me"
            </Button>
            <Button icon=lucide::LuPencil on_press=start_blank>
                "Start blank"
            </Button>
        </div>
        <Dialog open=naming title=move || format!("Name your {}", preview.read().name)>
            <Form on_submit=start>
                <div class="member" data-colour=move || preview.read().colour().name()>
                    <EmblemBadge icon=move || drawing(preview.read().emblem()) />
                    <Titled title=move || preview.get().look.concept detail=summary />
                </div>
                <div class="row ends">
                    <TextField label="Name" value=name on_change=move |typed| name.set(typed) />
                    <Show when=starting_level.is_some()>
                        <Stepper
                            label="Level"
                            range=limits::LEVEL
                            value=level
                            on_change=move |chosen| level.set(chosen)
                        />
                    </Show>
                </div>
                <div class="actions start">
                    <Button repeats=true on_press=move || name.set(random_name())>
                        "Suggest a name"
                    </Button>
                    <button
                        class="button primary"
                        data-colour=move || preview.read().colour().name()
                    >
                        "Start playing"
                    </button>
                </div>
            </Form>
            {relays
                .get_value()
                .map(|relays| {
                    view! {
                        <p>"This also asks the GM for a seat."</p>
                        <WhatTheTableSees relays />
                    }
                })}
            <StartsWith character=preview />
        </Dialog>
    }
}

/// Nothing for a game whose concepts are all of one genre.
#[component]
fn GenreChips(game: Game, genre: RwSignal<Genre>) -> impl IntoView {
    let genres = Genre::ALL.iter().filter(|&&each| !Concept::of_genre(game, each).is_empty());
    let chip = move |&each: &Genre| {
        view! {
            <Chip
                text=each.name()
                pressed=move || genre.get() == each
                on_press=move || genre.set(each)
            />
        }
    };
    let chips = genres.map(chip).collect_view();
    (chips.len() > 1).then(|| {
        view! {
            <div class="chips genres" role="group" aria-label="Genre">
                {chips}
            </div>
        }
    })
}

/// What a concept brings besides its scores.
#[component]
fn StartsWith(character: Memo<Character>) -> impl IntoView {
    let lines = move || {
        let character = character.read();
        let (moves, feats): (Vec<_>, Vec<_>) = match &character.sheet {
            Sheet::Atomic(sheet) => (
                sheet.powers.iter().map(Listed::title).collect(),
                sheet.specialties().map(Listed::title).collect(),
            ),
            Sheet::Arcade(sheet) => (
                sheet.weapons.iter().map(Listed::title).collect(),
                sheet.feats.iter().filter(|it| !it.item).map(Listed::title).collect(),
            ),
        };
        let [moves_title, feats_title] = match character.sheet.game() {
            Game::Atomic => ["Powers", "Specialties"],
            Game::Arcade => ["Weapons and spells", "Feats"],
        };
        let gear = character.gear().into_iter().map(|gear| gear.name).collect();
        [(moves_title, moves), (feats_title, feats), ("Gear", gear)].map(|(title, names)| {
            view! {
                <li>
                    <Titled title detail=names.join(", ") />
                </li>
            }
        })
    };
    view! {
        <ul class="spread" aria-label="You start with">
            {lines}
        </ul>
        <p class="hint">"All of this is our suggestion, and you can change any of it."</p>
    }
}
