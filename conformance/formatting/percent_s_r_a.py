# %s, %r and %a call str, repr and ascii.
# level: language
# needs:
# exercises: unicode_format_arg_format
# since:
class A:
    def __str__(self):
        return "s\xe9"

    def __repr__(self):
        return "r\xe9"


print("%s %r %a" % (A(), A(), A()))
