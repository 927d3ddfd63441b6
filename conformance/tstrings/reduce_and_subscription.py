# Templates and interpolations can be reduced and their types subscripted.
# level: detail
# needs:
# exercises: template_reduce
# since:
template = t"a{1!s:x}"
f, args = template.__reduce__()
print(f.__name__, f(*args), template.interpolations[0].__reduce__(), type(template)[int], type(args[1][0])[int])
