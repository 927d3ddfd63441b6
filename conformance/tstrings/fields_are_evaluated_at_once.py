# Fields are evaluated in order when the literal is.
# level: language
# needs: t-strings
# exercises: codegen_interpolation
# since: 3.14
xs = [1, 2]
template = t"{xs.pop()}{xs.pop()}"
print(xs, template.values)
