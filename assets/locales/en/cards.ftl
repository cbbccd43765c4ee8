## The walker

maze-agent-cards = Rule cards
    .idea = Blind. Obeys the first of her cards that fits. With no deck given, she has the four cards of the left hand.
    .guarantees = Only what the deck does.
    .cost = A count of her turns, and a pebble on each stretch that she walks.
    .weakness = Where no card fits, her walk is over.
option-deck = The cards themselves, in place of a file: "[(go: Left), (go: Ahead)]"
maze-rule-card = Obey the first card that fits
    .why = Card { $card } is the first that fits, and there is a path { $side }. My count is { $count }.
cards-ending-no-card = None of her cards fits here, so her walk is over.
cards-ending-circles = Her cards would have her repeat these { $steps } steps for ever.

## A card's words

cards-side =
    .left = on my left
    .ahead = ahead
    .right = on my right
    .back = behind me
cards-go =
    .left = left
    .ahead = ahead
    .right = right
    .back = back
    .stop = say “no way”
    .walked = { $times ->
        [0] new path
       *[other] { $times }-pebble path
    }
cards-if =
    .open = { $answer ->
        [yes] path { $side }
       *[no] no path { $side }
    }
    .walked = { $answer ->
        [yes] { "" }
       *[no] { "not " }
    }{ $times ->
        [0] new path
        [one] 1 pebble
       *[other] { $times } pebbles
    } { $side }
    .turns = { $answer ->
        [yes] my count is { $count }
       *[no] my count is not { $count }
    }
    .been-here = { $answer ->
        [yes] I've been here
       *[no] I've not been here
    }
cards-card = if { $when }: { $go }
    .and = { $first } and { $second }

## How an outing ends

cards-end =
    .home = ✓ { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
    .proved = ✓ no way · { $steps }
    .too-soon = too soon
    .stuck = stuck
    .circles = goes round
cards-no-cards = I don't know what to do!
    .why = I only do what my cards say. Give me one.
cards-no-card = None of my cards fits here.
    .why = There is a path { $side }, but no card sends me along it.
cards-dead-end = A dead end!
    .why = And no card takes me back.
cards-nothing-new = There are pebbles on every path here.
    .why = No card tells me what to do when nothing is new.
cards-too-soon = Card { $card } made me give up too soon.
cards-seen-all = I have been everywhere, and there is no way through.
    .why = But no card lets me stop and say so.
cards-trouble =
    .island = I go round and round this island!
    .turns-back = Card { $card } keeps turning me back to it.
    .ring = I go round the house, and never get in!
    .to-and-fro = I go to and fro for ever!
    .tired = I have walked and walked, and I am worn out.
    .used-up = Every path here has two pebbles. I'm stuck!
    .blame = Card { $card } takes me past the path with the yellow arrow.
    .untried = I never tried the path with the yellow arrow.

## Files, and what `check` says

cards-no-file = there is no such file of cards
cards-file-and-deck = give `cards` a `file` or a `deck`, not both
cards-too-many = a deck may have at most { $most } cards
cards-piece-repeated = this is in the list already
cards-piece-not-offered = this is new, but it is not on offer in `ways` or `conditions`
cards-too-many-pieces = `{ $field }` may have at most { $most }
cards-deck-not-offered = this deck cannot be made here: it must use only what is on offer, with at most { $cards } cards and { $conditions } conditions on each
cards-no-ways = a card stop must offer at least one way to go
    .hint = For example: ways: [Left, Ahead, Right, Back]
cards-no-wood = a card stop has three woods, and `{ $field }` is missing
cards-wood-too-large = a card stop's wood may have at most { $most } rows and { $most } columns
cards-wood-has-mud = a card stop counts steps, so its woods cannot have mud
cards-with-puzzle = a card stop cannot have a wolf or another puzzle too
cards-with-terms = a card stop has no `fog`, and its pars are `par_cards` and `par_steps`, not `par`
cards-verdict = the fewest cards that win all three woods are { $cards }, in { $steps } steps at best; { $count ->
        [one] every such deck walks the same way
       *[other] such decks walk in { $count } different ways
    }
    .no-route = wood { $wood } has no route to a house, and `Stop` is not on offer
    .no-deck = no deck of up to { $most } of these cards wins all three woods
    .par-cards = `par_cards` is { $par }, but no deck wins with fewer than { $fewest }
    .par-steps = `par_steps` is { $par }, but no deck within the par of { $cards } cards takes fewer than { $fewest }
    .deck = a deck of { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
