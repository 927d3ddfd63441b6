# An alias prints as it is written.
# level: language
# needs: builtin bytes, builtin dict, builtin int, builtin list, builtin str, builtin tuple, builtin type
# exercises: ga_repr
# since: 3.9
print(list[int], dict[str, list[bytes]], tuple[int, ...], tuple[()], type[int])
