# A keyword is an identifier, and an emoji is not.
# level: language
# needs:
# exercises: unicode_isidentifier_impl
# since: 3.9
print("class".isidentifier(), "\U0001d518".isidentifier(), "\U0001f600".isidentifier())
