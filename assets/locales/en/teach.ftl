## Teach Caperucita: the page

teach-aim = Get her home in all three woods.
teach-about = I walk by your cards. Get me home in all three woods!
teach-cards = Her cards
    .rule = She obeys the first that fits
    .first = Tap a card below, or drag it here
    .another = another card?
    .tray = Tap, or drag in
    .always = always
    .can = if I can
    .cannot = I can't
    .new = new
teach-if = if { $condition }
teach-wood = Wood { $wood }
teach-walk = ▶ Walk
teach-pause = Pause
teach-one-step = Step
teach-goal = all three
    .cards = { $cards ->
        [one] in 1 card
       *[other] in { $cards } cards
    }
    .steps = in { $steps } steps
    .few-cards = few cards
    .few-steps = few steps
    .yours = you: { $figure }
teach-race = Race ours in the Lab
teach-kept = Caperucita's cards, at every stop
teach-save = Save these cards
teach-python = Her cards as Python
    .open = See these cards as Python
    .about = This program walks exactly as your cards do. Each card is an “if”, and the first that fits returns.
    .edit = Edit and run
    .copy = Copy
    .copied = The program has been copied.

## What she says

teach-how = Tap or drag cards, then press Walk. I obey the first that fits.
    .keys = Keys: digits add, ↑ ↓ choose, ← → move, Delete removes, Space walks, T changes wood.
    .first = I try my cards from the top.
    .order = Drag one, or press its arrow, to change the order.
    .conditions = Drag one to move it. To give it an “if”, tap the “if” and then the card.
teach-which = Which card is this “if” for?
    .how = Tap that card. To take an “if” off again, tap it.
    .none = An “if” goes on a card, and I have none yet.
    .none-why = Give me a way to go first.
teach-full = My basket is full.
    .card = That card is full.
    .why = It holds { $most }. Take one away first.
teach-walking = Off I go, through wood { $wood }!
    .lit = The card that I obey lights up.
teach-step = Card { $card } sent me { $side ->
        [left] to my left
        [right] to my right
        [back] back
       *[ahead] straight ahead
    }.
    .why = { $above ->
        [0] It is on top, and it fitted.
        [one] Card 1 did not fit.
       *[other] None of the { $above } above it fitted.
    }
teach-home = Home!
    .proved = There is no way through, and I am sure of it!
    .next = Will the same cards work in the next wood?
teach-won = All three woods, with the same cards!
    .invented = You have invented { $name }!
    .perfect = Nobody could have taught me better.
    .fewer-cards = For another star: can you do it with { $cards ->
        [one] just 1 card
       *[other] only { $cards } cards
    }?
    .for-name = There is a famous way that needs only { $cards }. Find it, and I will tell you its name.
    .fewer-steps = For another star: can I do it in { $steps } steps? Try another order.
teach-borrowed = These cards came from somebody else.
    .why = Watch them, or change them. Only your own cards win stars.
teach-hint = Try this as card { $place }: { $card }.
    .usual = Go one step at a time, and see where I first go wrong.
    .more = Ask again, and I will give a card away, for a star.
    .cost = A card that I give away costs a star.
    .thinking = Let me think…
    .none = I cannot think of any cards that would do it.
    .enough = { $cards ->
        [one] My first card is
       *[other] My first { $cards } cards are
    } all that I need.

## The editor

teach-editor = Card stop: teach her in three woods
    .ways = Ways on offer
    .conditions = Conditions on offer
    .add = Add…
    .deck = The cards that she begins with
    .carried = The player's latest deck
    .add-card = Add a card…
    .pars = Pars
    .cards = cards
    .steps = steps
    .search = At 0, a par is found by search.
    .invention = What the player invents
    .history = A line on it
