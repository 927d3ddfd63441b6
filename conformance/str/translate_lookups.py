# ASCII text asks the table once for each character, until the result leaves ASCII.
# level: detail
# needs: functions, lambda, classes, exceptions, bytes, builtin Exception, builtin ascii, builtin chr, builtin str, builtin type
# exercises: charmaptranslate_lookup
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

class Table:
    def __getitem__(self, code):
        asked.append(chr(code))
        return {"a": "A", "b": None, "c": "cc", "d": 0x20AC}[chr(code)]

for text in "aabbxx", "acaa", "dbbaé":
    asked = []
    print(ascii(text.translate(Table())), ascii(asked))
attempt(lambda: "a".translate({97: -1}))
attempt(lambda: "a".translate({97: b"a"}))
