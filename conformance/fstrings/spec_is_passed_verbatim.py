# The specification may hold spaces, colons and exclamation marks.
# level: language
# needs: functions, classes, f-strings
# exercises: fstring_format_spec
# since: 3.9
class C:
    def __format__(self, spec):
        return "[" + spec + "]"
print(f"{C(): a:b!r }", f"{C():=5}", f"{C():#}")
