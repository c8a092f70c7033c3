"""Tables in, documents in and out, scripts out. No Qt."""
