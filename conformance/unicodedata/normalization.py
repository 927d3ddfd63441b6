# Marks are sorted by class, and then composed unless one blocks another.
# level: detail
# needs: call-unpacking, exceptions, comprehensions, generator-expressions, import unicodedata, builtin Exception, builtin ascii, builtin repr, builtin str, builtin type
# exercises: unicodedata_UCD_normalize_impl
# since: 3.9
import unicodedata

for text in "e\u0301", "\u212b", "ﬁ²", "q\u0307\u0323", "a\u0305\u0301", "s\u0307\u0323", "\u1100\u1161\u11a8", "각", "\u0958", "\U0002f868":
    forms = "NFC", "NFD", "NFKC", "NFKD"
    print(*(ascii(unicodedata.normalize(form, text)) for form in forms), [unicodedata.is_normalized(form, text) for form in forms])
print(ascii(unicodedata.ucd_3_2_0.normalize("NFD", "\U0002f868")), repr(unicodedata.normalize("none", "")))
try:
    print(unicodedata.normalize("nfc", "a"))
except Exception as error:
    print(type(error).__name__, ascii(str(error)))
