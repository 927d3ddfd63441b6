# isupper ignores uncased characters, but needs one cased letter.
# level: language
# needs:
# exercises: unicode_isupper_impl
# since: 3.9
print("A1 ".isupper(), "1 ".isupper(), "Ab".isupper(), "A\u01c5".isupper(), "\u2167".isupper())
