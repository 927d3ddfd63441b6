# The repr of a template asks for those of its strings before those of its values.
# level: detail
# needs: functions, call-unpacking, classes, inheritance, t-strings, builtin repr, builtin str, builtin type
# exercises: template_repr
# since: 3.14
class Loud(str):
    def __repr__(self):
        print("repr", self)
        return "?"

Template = type(t"")
print(repr(Template(Loud("text"), *t"{Loud('value')}")))
