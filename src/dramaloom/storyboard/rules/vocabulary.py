"""Plain English for the states that rules can follow."""

import re

from dramaloom.storyboard.lexicon import words

# Up to three describing words. The words that end a noun phrase are kept out of it.
_BREAKS = (
    "a|an|the|her|his|their|and|or|as|in|on|at|of|to|with|from|into|onto|over|under|by|for|is|are"
    "|off|up|down|out|around|behind|beside|through|across|then|while"
)
MODIFIERS = rf"(?:(?!(?:{_BREAKS})\b)[a-z-]+ ){{0,3}}"
DETERMINER = r"(?:the|an?|her|his|their|\w+['’]s)"

PARTS = {
    **dict.fromkeys(["hand", "palm", "fist", "knuckles", "fingers"], "hand"),
    **dict.fromkeys(["arm", "forearm", "elbow"], "arm"),
    **dict.fromkeys(["forehead", "temple"], "forehead"),
    **{part: part for part in ("wrist", "shoulder", "leg", "knee", "ankle", "foot", "eye")},
}
PART = re.compile(rf"\b(?:(?P<side>left|right)[ ])?(?P<part>{'|'.join(PARTS)})\b", re.IGNORECASE)
BANDAGE = words("bandaged? bandages bandaging gauze")
SUPPORT = re.compile(r"\b(?:sling|splint|(?<=plaster )cast|(?<=\ba )cast(?! [a-z]+ing))\b")
UNDRESSES = re.compile(
    r"\b(?:unwinds|unwraps|removes|discards|(?:takes|peels|pulls|rips|cuts|tears) (?:off|away))"
    rf" {DETERMINER} {MODIFIERS}(?:bandages?|gauze|sling|splint|cast)\b"
    r"|\b(?:bandages?|gauze|sling|splint|cast) (?:off|comes? off|(?:is |are )?(?:gone|removed))\b",
    re.IGNORECASE,
)

CUTS_HAIR = re.compile(
    r"\b(?:cuts|chops|hacks|shears|snips|crops|shaves|saws)(?: off| through)?"
    rf" (?P<a>{DETERMINER} {MODIFIERS}(?:hair|braid|ponytail|plait))\b"
    r"|\b(?P<b>hair (?:now )?(?:cut|chopped|hacked|shorn|cropped|shaved)\b[^,.;]{0,30})(?=[,.;]|$)",
    re.IGNORECASE,
)
LONG_HAIR = re.compile(
    r"\b(?:(?:long|flowing|waist-length|hip-length),? (?:[a-z-]+ ){0,2}?"
    r"(?:hair|curls|locks|braids?|ponytail)|braids?|ponytail|plaits?|pigtails)\b",
    re.IGNORECASE,
)
SHORT_HAIR = words(
    r"short cut chopped hacked shorn cropped shaved bob bobbed pixie (?:chin|ear|jaw)-length"
)
WIG = words("wig extensions")

STAIN = words(
    r"[a-z]+-(?:stained|spattered|splattered|smeared) stained bloodied bloody torn ripped"
)
_CLEAN = "(?:spotless|immaculate|pristine|clean|crisp|fresh|unstained|unmarked)"
CLEAN = re.compile(rf"\b{_CLEAN}(?:(?:,| and) {_CLEAN})*\b", re.IGNORECASE)
WET = words("soaked drenched drenches drenching sopping sodden")
DAMP = words(r"soak\w* drench\w* sopping sodden wet dripping streaming plastered rain\w* downpour")
DRY = words("dry")

# A room has one of each of these, and several doors, windows and lamps.
ONE_OF_A_KIND = "mirror vase sign signboard windshield windscreen statue aquarium piano screen"
FIXTURE = words(f"{ONE_OF_A_KIND} window door table lamp chandelier cabinet gate")
BREAKS = {
    **dict.fromkeys(["cracks", "cracked"], "cracked"),
    **dict.fromkeys(["shatters", "shattered"], "shattered"),
    **dict.fromkeys(["smashes", "smashed"], "smashed"),
    **dict.fromkeys(["breaks", "broken", "splinters", "splintered"], "broken"),
}
BREAKING = re.compile(rf"\b(?:{'|'.join(BREAKS)})\b(?! open)", re.IGNORECASE)
DAMAGED = words(r"crack\w* shatter\w* smash\w* broken splinter\w* boarded fractured")
_INTACT = "(?:flawless|unbroken|intact|pristine|perfect|undamaged|whole|gleaming|smooth)"
INTACT = re.compile(rf"\b{_INTACT}(?:(?:,| and) {_INTACT})*\b", re.IGNORECASE)
RESTORED = words("new repaired repairs replaced replaces mended mends fixed fixes restored")

# What is worn, where it sits, and the words that show that spot to be in frame.
_NECK = "at {} throat", words("neck neckline throat collarbones?")
_WRIST = "on {} wrist", words("wrist")
WORN = {
    **dict.fromkeys(["necklace", "locket", "pendant", "amulet", "choker", "pearls"], _NECK),
    **dict.fromkeys(["bracelet", "bangle", "wristwatch"], _WRIST),
    "ring": ("on {} finger", words(r"ring\sfinger")),
    "brooch": ("on {} lapel", words("lapel")),
    "badge": ("on {} chest", words("lapel")),
    "earrings": ("at {} ears", words("earlobes?")),
}
PUTS_ON = words("hangs puts fastens clasps slips slides pins ties")
ONTO = re.compile(r"\b(?:around|round|on|onto|to) (?=(?:her|his|\w+['’]s) )", re.IGNORECASE)
TAKES = words("takes pulls rips tears snatches lifts yanks grabs slips slides twists wrenches")
OFF = words("off from over")
GIVES_UP = words("removes unclasps unfastens surrenders pockets steals gives hands returns")
LOSES = words("loses pawns sells burns destroys")
THROWS = words("throws hurls flings tosses drops kicks")
BEYOND_REACH = re.compile(
    r"\b(?:into|in|down|off) the (?:\w+ )?"
    r"(?:river|sea|ocean|lake|canal|harbou?r|water|fire|flames|furnace|drain|well|cliff|bridge)\b"
    r"|\boverboard\b",
    re.IGNORECASE,
)
VANISHES = re.compile(r" (?:is (?:gone|lost|swept away)|sinks|vanishes|disappears)\b")

# What follows one of these in a sentence has not happened.
UNREAL = words(
    r"not never almost nearly if would could imagines pretends threatens tries \w+n['’]t about\sto"
)
NEW_DAY = re.compile(
    r"\b(?:next (?:day|morning)|(?:hours?|days?) later|that (?:night|evening))\b", re.I
)
LONG_AFTER = re.compile(r"\b(?:weeks?|months?|years?) (?:later|pass|on)\b", re.IGNORECASE)
BODY_IN_FRAME = re.compile(r"(?:e|v|m)?[mfwl]s|(?:medium|full|wide|long)(?: shot)?", re.IGNORECASE)
