"""Everyday words for what can be seen of people and things."""

import re


def words(english: str, chinese: str = "") -> re.Pattern[str]:
    """Match any of the English words whole, or any of the Chinese ones."""
    either = rf"\b(?:{'|'.join(english.split())})\b"
    return re.compile("|".join([either, *chinese.split()]), re.IGNORECASE)


HAIR = words(
    "hair haired braids? plaits? ponytail pigtails curls locks tresses bun bob dreadlocks",
    "发 辫 马尾 寸头",
)
CLOTHES = words(
    "t-shirt shirt blouse dress gown suit jacket blazer coat raincoat overcoat sweater cardigan"
    " hoodie uniform apron overalls jeans trousers pants skirt robes? tuxedo vest scrubs cloak"
    " tunic pajamas pyjamas clothes",
    "衫 裙 西装 外套 夹克 衣 裤 袍 服 恤",
)
_HURT = words(
    r"bandage\w* gauze sling bruise\w* bleeding blood\w* scar\w* wound\w* cut", "伤 血 疤 纱布"
)
# Words that a state of each kind is told in.
SAID_OF = {"hair": HAIR, "wardrobe": CLOTHES, "injury": _HURT}
GONE = words(
    r"lost gone destroyed burnt burned sold pawned nobody none no\sone",
    "丢 没了 烧 毁 卖 当掉 无人",
)
UNDONE = words(r"removed unwound healed mended repaired no\slonger", "取下 摘 拆 愈 修好 不再")
RESTYLED = words("cut chopped hacked shaved cropped short dyed", "剪 剃 染 短")
OTHER_TIME = words("flashback memory dream", "闪回 回忆 梦境 梦中 前世")


def stem(word: str) -> str:
    """Bring "hugging", "hugged" and "hug" together."""
    bare = re.sub(r"(?<=\w{3})(?:ing|ed|e)$", "", word)
    return re.sub(r"([a-z])\1$", r"\1", bare)
