# An alias prints as it is written.
# level: language
# needs:
# exercises: ga_repr
# since:
print(list[int], dict[str, list[bytes]], tuple[int, ...], tuple[()], type[int])
