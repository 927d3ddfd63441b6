# A mapping supplies values by name, and excuses unused arguments.
# level: detail
# needs: functions, lambda, exceptions, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: unicode_format_arg_parse
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

print("%(a)s %((b))d" % {"a": 1, "(b)": 2}, "x" % {}, "x" % [], "%s %(a)s" % {"a": 1})
attempt(lambda: "%(a)s %s" % {"a": 1})
attempt(lambda: "%(a)s" % (1,))
attempt(lambda: "%(a" % {})
attempt(lambda: "%(a)*d" % {"a": 1})
attempt(lambda: "x" % "a")
