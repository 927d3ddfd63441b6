# A long periodic needle is found in long text.
# level: language
# needs:
# exercises: _two_way
# since: 3.9
needle = "ab" * 60 + "c"
text = "ab" * 3000 + "c" + "ab" * 100
print(text.find(needle), text.count(needle), text.find(needle + "c"), text.rfind(needle))
