# Names may use letters of any script, and digits after the first.
# level: language
# needs:
# exercises: verify_identifier
# since: 3.9
größe = 1
変数 = 2
x٣ = 3
print(größe + 変数 + x٣)
