# A t-string keeps its pieces apart.
# level: language
# needs: f-strings, t-strings, builtin repr
# exercises: codegen_template_str
# since: 3.14
name, width = "x", 4
template = t"a{name!r:>{width}}b{1 + 1=}" t"c"
print(template.strings)
for part in template.interpolations:
    print(part.value, repr(part.expression), part.conversion, repr(part.format_spec))
