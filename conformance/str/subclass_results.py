# Methods give exact strings, except where formatting passes a lone piece through.
# level: detail
# needs: functions, classes, inheritance, comprehensions, slices, builtin str, builtin type
# exercises: unicode_result_unchanged
# since: 3.9
class Sub(str):
    pass

class Shown:
    def __str__(self):
        return Sub("shown")

text = Sub("abc")
results = text[:], text * 1, text + "", text.strip(), text.replace("x", "y"), text.ljust(0), text.split()[0]
print([type(result).__name__ for result in results])
results = text % (), text.format(), "%s" % Shown(), "%s " % Shown(), "%+s" % Shown(), text.split("long")[0]
print([type(result).__name__ for result in results])
