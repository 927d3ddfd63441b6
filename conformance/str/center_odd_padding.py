# The extra fill goes left when the width is odd, and right when it is even.
# level: language
# needs:
# exercises: unicode_center_impl
# since: 3.9
print("ab".center(5, "*"), "a".center(4, "*"), "a".center(3, "*"))
