# A translated character is not translated again.
# level: language
# needs:
# exercises: unicode_fast_translate
# since: 3.9
print("abab".translate({97: 98, 98: 97}))
