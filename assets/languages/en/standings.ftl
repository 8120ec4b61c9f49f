## The page Everyone in Stats. A name can be anybody’s, so no word may depend on its gender.

# The name of the page. Keep it short.
stats-everyone = Everyone
standings-reading = Reading everyone’s games…
# The headlines of this week.
week-leads = { $name } leads this week’s daily games
week-two-lead = This week is a tie between { $first } and { $second } so far
week-several-lead = This week is a tie between several players so far
week-lead-hidden = Finish today’s game to see who leads
week-no-stars-yet = Nobody has a star yet this week
# The headlines of an earlier week, whose dates stand under them.
week-won = { $name } won the week
week-two-won = The week was a tie between { $first } and { $second }
week-several-won = The week was a tie between several players
week-no-stars = Nobody earned a star that week
week-previous-name = Previous week
week-next-name = Next week
# Over the totals, in a narrow column.
week-stars = Stars
# Under a day. Where it does not fit, a cross stands for it.
week-lost = Lost
# A screen reader says this for a tick.
week-played = played
# It stands across the days of one player.
week-unreadable = Their games cannot be read.
week-hidden = Finish today’s game to see today’s stars.
stars-meaning = A win earns a star. The day’s fastest win earns two.
# A screen reader says these two. $stars is a number, or “result unknown”.
stars-name = Stars of { $name }: { $stars }
stars-count =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
races-together = Races together
races-name = Races of { $name }: { $result }
# The fastest win at Solo. A menu of rules stands beside it, so keep it short.
bests-title = Each player’s best
bests-name = Best of { $name }: { $result }
# These stand beside a name.
bests-played = played { $played }
standing-wins = won { $won } of { $played }
standing-not-played = has not played
standing-no-races = no races yet
standing-no-solo = no solo games yet
standing-unknown = result unknown
# What a screen reader says for one row, or for one day.
named-result = { $name }: { $result }

## How everyone did in one daily game.

# A button in the review. Keep it short.
ranking = Ranking
# A button under the first few rows.
ranking-all = How everyone did
ranking-of = Ranking of { $date }
# Over the list, after a practice game.
ranking-first-tries = Only first tries count here.
# These stand beside a name.
ranking-won =
    { $turns ->
        [one] won in { $turns } turn
       *[other] won in { $turns } turns
    }
ranking-lost =
    { $score ->
        [one] lost with { $score } point
       *[other] lost with { $score } points
    }
ranking-fastest = Fastest
ranking-place = Place { $place }
# On the button that hands the computer to someone who has not played yet.
ranking-play-now = Play now

## The tooltip of a card of “Who is playing?”.

card-played = Has played today’s game.
card-stars = Stars this week, up to yesterday: { $stars }
card-stars-unknown = The stars are unknown, since the games cannot be read.
card-crown = Had the most stars last week.

## A button on a result, after three or more wins in a row. It has both parts if there is room.

next-opponent-wins = { $wins } wins in a row!
next-opponent = Try { $opponent } next
# In place of a player’s best, under the rules that are chosen beside it.
best-no-win = No win yet
