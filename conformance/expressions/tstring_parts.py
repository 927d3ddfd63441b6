# A t-string keeps its pieces apart.
# level: language
# needs:
# exercises: codegen_template_str
# since:
name, width = "x", 4
template = t"a{name!r:>{width}}b{1 + 1=}" t"c"
print(template.strings)
for part in template.interpolations:
    print(part.value, repr(part.expression), part.conversion, repr(part.format_spec))
