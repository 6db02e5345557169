# Receipts and invoices: filed by year under their date and merchant, with a table of them all.
version: 1
extends: default
enhance:
  crop: true
classify:
  tags:
    fuel: [diesel, petrol, unleaded, gasoline, fuel]
    lodging: [hotel, motel, hostel, room rate]
    meals: [restaurant, cafe, bistro, gratuity]
    travel: [taxi, parking, boarding pass, train ticket]
export:
  formats: [pdf, json, csv]
  name: "{type}/{year}/{date} {merchant}"
