# A needle that is a large part of the text is found after many partial matches.
# level: language
# needs:
# exercises: adaptive_find
# since: 3.9
needle = "a" * 1500 + "b" + "a" * 1500
text = "a" * 5000 + needle
print(text.find(needle), text.count(needle), ("\u20ac" + text).find(needle))
