# Letters of any script are alphabetic, and combining marks are not.
# level: language
# needs:
# exercises: unicode_isalpha_impl
# since: 3.9
print("\u4e2d\u02b0a".isalpha(), "e\u0301".isalpha(), "\u2167".isalpha(), "a_".isalpha())
