# Unicode 3.2.0 lacks later characters, and differs on a few that it has.
# level: detail
# needs: functions, lambda, keyword-arguments, exceptions, import unicodedata, builtin Exception, builtin ascii, builtin repr, builtin str, builtin type
# exercises: unicodedata_UCD_category_impl
# since: 3.14
import unicodedata

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for char in "a", "٣", "½", "\u0301", "(", "一", "\xad", "😀", "\U0010ffff":
    for ucd in unicodedata, unicodedata.ucd_3_2_0:
        print(ucd.category(char), repr(ucd.bidirectional(char)), ucd.combining(char), ucd.mirrored(char), ucd.east_asian_width(char), end=" ")
        print(ucd.decimal(char, None), ucd.digit(char, None), ucd.numeric(char, None), repr(ucd.decomposition(char)))
attempt(lambda: unicodedata.digit("a"))
attempt(lambda: unicodedata.category("ab"))
attempt(lambda: unicodedata.numeric(1, 2))
