# The parts of a template cannot be assigned.
# level: language
# needs:
# exercises: template_members
# since:
a = t"{1}"
try:
    a.strings = ()
except AttributeError:
    print("AttributeError")
try:
    a.interpolations[0].value = 2
except AttributeError:
    print("AttributeError")
