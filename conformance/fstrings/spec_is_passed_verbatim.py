# The specification may hold spaces, colons and exclamation marks.
# level: language
# needs:
# exercises: fstring_format_spec
# since:
class C:
    def __format__(self, spec):
        return "[" + spec + "]"
print(f"{C(): a:b!r }", f"{C():=5}", f"{C():#}")
