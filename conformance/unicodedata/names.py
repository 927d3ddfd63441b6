# Lookup ignores case, and knows aliases, sequences and the names that follow from formulas.
# level: detail
# needs: functions, lambda, exceptions, import unicodedata, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: unicodedata_UCD_lookup_impl
# since: 3.13
import unicodedata

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for char in "a", "\0", "각", "힣", "\U00020000", "\U00017000", "\U000f0000", "\uf900":
    print(unicodedata.name(char, None))
for name in "snowman", "NULL", "KEYCAP DIGIT ONE", "hangul syllable ga", "HANGUL SYLLABLE A", "HANGUL SYLLABLE GX", "CJK UNIFIED IDEOGRAPH-4e00", "CJK UNIFIED IDEOGRAPH-04E00", "TANGUT IDEOGRAPH-17000", "", "A" * 257:
    attempt(lambda: ascii(unicodedata.lookup(name)))
attempt(lambda: unicodedata.ucd_3_2_0.lookup("NULL"))
print(ascii("\N{LINE FEED}\N{latin small letter a}"), "é".encode("ascii", "namereplace"))
