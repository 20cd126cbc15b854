"""Texts that are hard to bring about. Each is laid out in the place of a common one, which it understudies.

A line has the section, the common text's key, `<`, and the keys that may take its place. `key:1,2` gives a text its
values; without them it takes the common text's, and then a seat's name. Three places have no common text: `TOAST` is
the answer to a press, and `NOTE` and `STATUS` are the two kinds of words at the table.
"""

_PLACES = """
ask/ask pick-five-cards < pick-the-up-card cards-are-picked
ask/ask score0 < score-of-seat:SEAT
ask/ask seat-in-turn0 < seat-in-turn1 seat-in-turn2 seat-in-turn3
ask/ask TOAST < tap-a-card card-is-picked card-is-put-back
challenge/menu about < no-expert empty
challenge/menu new-note < tried-note played-note:+12 today:9999 last:9999
challenge/menu advice < advice-tap no-number
challenge/menu TOAST < pad-full
challenge/menu first-try-was < first-given-up
challenge/result marks-lost < same better:12 worse:12 never-parted
challenge/result score-so-far < lead-so-far:+12 with-you-ours:4 with-you-theirs:4
challenge/result with-you-theirs < with-expert-ours:4 with-expert-theirs:4 got-away-with-it
challenge/result turn-before0 < turn-before1 turn-before2
challenge/result finish < next
challenge/result headline-over < headline-won headline-level headline-lost headline-good headline-perfect
challenge/result normal-scores < replay streak:99
coach/advice do-this-instead < agrees would-choose:10♥ no-expert in-your-game:10♥
coach/advice not-quite < correct close-enough
coach/advice mistake-of < your-choice partners-play a-mistake
coach/advice next-mistake < next-surprise next-doubt
coach/advice we-score < you-score
coach/advice read-on < first-page
coach/advice TOAST < about-the-bars
home/code advice < advice-tap no-such-sign wrong
home/code TOAST < pad-full
home/menu learn-note < streak:365 lessons-done:8,8 rating:2000 rating-so-far:2000
home/menu options-note < own-rules
home/menu TOAST < large-print-on large-print-on-tap
home/people partners < cutthroat
home/people TOAST < nobody
link/lobby invited < busy declined noise version no-pins
link/lobby as-opponent < as-partner
link/no-link silence < noise version other-game choosing inviting gone apart
link/no-link computer < invitation
link/table STATUS < wait-thinking wait-away wait-behind wait-calling
practice/practice mistakes-note < none-note
practice/practice about < no-expert
practice/practice TOAST < none-waiting
options/options TOAST < already-chosen
options/picture if-not < if-not-tap
review/my-game level-of-play0 < level-of-play1 level-of-play2 level-of-play3 level-of-play4 level-of-play5
review/my-game provisional < rating-up:1000,10 rating-down:1000,10 rating-level:0,10
review/my-game habit-name1 < habit-name0 habit-name2 habit-name3 habit-name4 habit-name5 habit-name6
review/my-game costs-most < habit-name7 habit-name8 habit-name9 habit-name10 habit-name11
review/my-game nothing-yet < none-rated no-bad-habits
review/my-game habit-trend3 < habit-trend0 habit-trend1 habit-trend2
review/past-games lost < won tied unfinished together end-missing no-hands
review/past-games lone < no-call call
review/past-games mistakes2 < mistakes0 mistakes1 checking
review/past-games you-made2 < you-made0 you-made1 empty no-expert gap-note
review/past-games ran0 < ran1 ran2 ran3 ran4
review/review mistakes2 < no-expert doubts mistakes0 mistakes1:1.25
review/review step < step-tap surprises scored unpriced a-little-better:10♥,0.12 agrees as-good
review/review up-card < turned-down
review/review next-mistake < next-surprise next-doubt
review/review TOAST < at-the-start at-the-end
table/bids proposed < name-suit use-down ok-defend no-other-held
table/bids TOAST < tap-a-bid
table/cards TOAST < tap-a-card
table/cards follow-tap < any-card-tap grey-picked-up:10♥ grey-bower:J♥ only-bower:J♥,SUIT
table/exchanges give < under2 under1 grey again-under:10♥ again-give:10♥ again-shed:10♥
table/exchanges TOAST < tap-a-card
table/game-result headline-won < headline-game-over headline-lost
table/game-result pair-won < seat-won you-won
table/game-result skill < past-hands
table/hand-over ready-note < ready-note-tap
table/hand-over dealt < gave-one
table/hand-over TOAST < press-down
table/look-back up-was < no-bids lone-defender no-hands gap was-alone sat-out
table/pause title < stand-in-note leave-replay-note leave-lesson-note leave-challenge-note leave-trial-note
table/pause leave-lesson < leave-challenge watch-again last-trick leave-trial
table/results headline-made < headline-their-march
table/results TOAST < tap-next replaying
table/results trial-right < trial-unlucky trial-wrong:10♥
table/story super-euchre < euchred-loner lone-defence
table/story redeal < same-dealer
table/table trump < has-called
table/table picked-up-you < not-taken-you
table/table STATUS < defends goes-under gives takes-waits-tap skip skip-tap
table/table TOAST < not-yet
ui/common TOAST < too-soon tap-a-button
ui/deeds led < ordered:SEAT,10♥ called:SEAT,♥ defended asked-redeal discarded went-under gave swapped
"""


def understudies():
    """For each section and common key, a list of keys with their values."""
    places = {}
    for line in _PLACES.strip().splitlines():
        section, lead, _, *others = line.split()
        parts = [other.partition(":") for other in others]
        places[section, lead] = [(key, values.split(",") if values else []) for key, _, values in parts]
    return places
