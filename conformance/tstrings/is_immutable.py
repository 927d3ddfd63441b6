# The parts of a template cannot be assigned.
# level: language
# needs: exceptions, t-strings, builtin AttributeError
# exercises: template_members
# since: 3.14
a = t"{1}"
try:
    a.strings = ()
except AttributeError:
    print("AttributeError")
try:
    a.interpolations[0].value = 2
except AttributeError:
    print("AttributeError")
