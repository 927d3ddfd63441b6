# Fields in a specification are formatted at once.
# level: language
# needs: f-strings, t-strings
# exercises: codegen_interpolation
# since: 3.14
w = 5
template = t"{0:{w}.{w - 3}f}"
print(template.interpolations[0].format_spec, template.values)
