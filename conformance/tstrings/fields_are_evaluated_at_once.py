# Fields are evaluated in order when the literal is.
# level: language
# needs:
# exercises: codegen_interpolation
# since:
xs = [1, 2]
template = t"{xs.pop()}{xs.pop()}"
print(xs, template.values)
