# Fields in a specification are formatted at once.
# level: language
# needs:
# exercises: codegen_interpolation
# since:
w = 5
template = t"{0:{w}.{w - 3}f}"
print(template.interpolations[0].format_spec, template.values)
