# Templates and interpolations can be reduced and their types subscripted.
# level: detail
# needs: call-unpacking, f-strings, t-strings, builtin int, builtin type
# exercises: template_reduce
# since: 3.14
template = t"a{1!s:x}"
f, args = template.__reduce__()
print(f.__name__, f(*args), template.interpolations[0].__reduce__(), type(template)[int], type(args[1][0])[int])
