# Has RSpec leave out the examples with these full descriptions, for which it has no flag.
names = ENV.fetch('BUGBAIT_WITHOUT').split("\n")
RSpec.configure do |config|
  config.filter_run_excluding full_description: ->(text) { names.include?(text.strip) }
end
