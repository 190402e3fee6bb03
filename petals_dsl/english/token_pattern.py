"""The pattern that matches one token, in the style of the English treebanks."""

import re

# Abbreviations that lead into another word, and so never end a sentence.
LEADING_ABBREVIATION = re.compile(r"(?:mr|mrs|ms|dr|prof|rev|sgt|capt|mt|vs|cf|approx|e\.g|i\.e)\.", re.IGNORECASE)
_OTHER_ABBREVIATION = r"(?:etc|(?<=et )al|inc|ltd|corp|jr|sr|st|ave|dept|spp|ph\.d|jan|feb|aug|sept|oct|nov|dec)\."
_BEFORE_NUMBER = r"(?:no|p|pp|vol|fig|ch|mar|apr|jun|jul|sep)\.(?= ?\d)"
_WEB_ENDING = r"(?-i:com|org|net|edu|gov|io|co\.uk|txt|docx?|pdf|html?|jpg|png)\b"
# The treebanks split words at hyphens, except after these.
_PREFIX = "(?:e|non|pre|anti|re|mid|post|co|pro|multi|ex|sub|semi|neo|socio|un|vice|micro|inter)-"

_MARKS = r"\u0300-\u036f\u1ab0-\u1aff\u20d0-\u20ff\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
_LETTER = rf"[\w{_MARKS}\u00ad]"
_APOSTROPHE = "['’‘ʼ´`]"
_END = f"(?!{_LETTER})"
_NOT = f"n{_APOSTROPHE}t{_END}"
_CLITIC = f"{_APOSTROPHE}(?:s|m|d|re|ve|ll){_END}"
_RUN = f"(?:(?!{_NOT}|{_CLITIC}){_LETTER})+"
SMILEY = r"[:;]-?(?:[()]+|(?-i:[DP]))(?!\w)|[\u2600-\u27bf\U0001f300-\U0001faff]"

# The first that matches wins. Whatever may fail after a long scan is bounded, which keeps the cost linear.
_KINDS = [
    rf"(?:can(?=not{_END})|(?:gon|wan)(?=na{_END})|got(?=ta{_END}))",
    r"[a-z]{1,40}+(?![^\s,])",
    r"""(?:https?://|www\.)[^\s<>"]{0,2000}[\w/]""",
    r"\w[\w.+-]{0,63}+@[\w-]{1,63}+(?:\.(?-i:[a-z0-9-]+))+",
    rf"(?:\w[\w-]{{0,63}}+|(?<!\S))\.{_WEB_ENDING}",
    # An ending that is also a word needs more evidence: a capital inside the name, or a place where no sentence ends.
    r"(?-i:[A-Z]?[a-z]{1,30}+[A-Z]\w{1,30}+\.(?:me|us|tv|ai|co|app|info))\b",
    r"""(?=\.)(?:(?<=[“‘(])|(?<=\s["'])|(?<=\bthe ))\.(?-i:[a-z]{2,30}+)\b""",
    rf"(?:{LEADING_ABBREVIATION.pattern}|{_OTHER_ABBREVIATION})(?!\.\.)",
    _BEFORE_NUMBER,
    rf"(?:{_PREFIX})?[a-z](?:\.[a-z]\b)+(?!['’])\.?",
    r"(?-i:[A-HJ-Z]\.(?=\s[A-Z]))",
    r"\d+(?:[.,:/]\d+)+|\d{1,20}+(?=(?:[ap]\.?m|km|kg|cm|mm)\b)",
    _NOT,
    _CLITIC,
    rf"(?:{_PREFIX})?{_RUN}(?:(?!{_CLITIC})(?:{_APOSTROPHE}|(?-i:(?<=[A-Z])&(?=[A-Z]))){_RUN})*",
    r"\.{0,3}[!?][.!?]*|\.+|--+|\*\*+|==+|``|''|[\U0001f1e6-\U0001f1ff]{2}",
    rf"(?:{SMILEY}|\S)(?:[{_MARKS}]|\u200d\S)*",
]
TOKEN = re.compile("(?=\\S)(?:" + "|".join(_KINDS) + ")", re.IGNORECASE)
