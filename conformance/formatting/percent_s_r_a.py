# %s, %r and %a call str, repr and ascii.
# level: language
# needs: functions, classes
# exercises: unicode_format_arg_format
# since: 3.9
class A:
    def __str__(self):
        return "s\xe9"

    def __repr__(self):
        return "r\xe9"


print("%s %r %a" % (A(), A(), A()))
