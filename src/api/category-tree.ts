/** Industry → category → service. The intake offers it, and it stands in for a company that lists no services. */
export const CATEGORY_TREE: Record<string, Record<string, string[]>> = {
  'Accounting and tax': {
    Bookkeeping: ['Monthly bookkeeping', 'Payroll', 'Invoicing and bills'],
    Tax: ['Personal tax returns', 'Business tax returns', 'Tax planning'],
    Advice: ['Cash flow planning', 'Starting a business', 'Audit support'],
  },
  'Architecture and interior design': {
    Architecture: ['New homes', 'Extensions', 'Permit drawings'],
    Interiors: ['Room design', 'Color consultations', 'Office fit-outs'],
  },
  'Auto repair': {
    Maintenance: ['Oil changes', 'Tires and alignment', 'Inspections'],
    Repairs: ['Brakes', 'Engine diagnostics', 'Transmissions'],
    Bodywork: ['Collision repair', 'Windshields', 'Detailing'],
  },
  'Beauty and hair': {
    Hair: ['Cuts and styling', 'Hair color', 'Barbering'],
    'Skin and nails': ['Facials', 'Manicures and pedicures', 'Waxing', 'Brows and lashes'],
  },
  Childcare: {
    'Daily care': ['Infant care', 'Preschool', 'After-school care'],
    Programs: ['Summer camps', 'Kindergarten readiness', 'Parent workshops'],
  },
  'Chiropractic and physical therapy': {
    'Pain relief': ['Back and neck pain', 'Spinal adjustments', 'Massage therapy'],
    Rehabilitation: ['Sports injuries', 'Recovery after surgery', 'Balance training'],
  },
  Cleaning: {
    Homes: ['Regular cleaning', 'Deep cleaning', 'Move-out cleaning'],
    Businesses: ['Office cleaning', 'Floor care'],
    'Specialist work': ['Carpets and upholstery', 'Window cleaning', 'Pressure washing'],
  },
  'Construction and remodeling': {
    Remodeling: ['Kitchens', 'Bathrooms', 'Basements'],
    Building: ['Custom homes', 'Additions', 'Decks and porches'],
    Finishing: ['Painting', 'Flooring', 'Windows and doors'],
  },
  Dental: {
    Prevention: ['Checkups and cleanings', 'Children’s dentistry', 'Gum care'],
    Treatment: ['Fillings and crowns', 'Root canals', 'Implants and dentures', 'Emergency care'],
    Appearance: ['Whitening and aligners', 'Veneers'],
  },
  'Education and tutoring': {
    'School subjects': ['Math tutoring', 'Reading and writing', 'Science tutoring'],
    'Next steps': ['Test preparation', 'College applications'],
    Lessons: ['Languages', 'Music lessons', 'Driving lessons'],
  },
  'Electrical and solar': {
    'Electrical work': ['Wiring and repairs', 'Panel upgrades', 'Lighting', 'Safety inspections'],
    Energy: ['Solar panels', 'Home batteries', 'Car chargers', 'Generators'],
  },
  'Events and weddings': {
    Planning: ['Wedding planning', 'Company events', 'Private parties'],
    'On the day': ['Venue hire', 'Flowers and decor', 'Music and entertainment'],
  },
  'Eye care': {
    'Eye health': ['Eye exams', 'Children’s vision', 'Dry eye treatment'],
    Eyewear: ['Glasses', 'Contact lenses', 'Sunglasses'],
  },
  'Financial planning': {
    Planning: ['Retirement planning', 'College savings', 'Passing on wealth'],
    'Investing and borrowing': ['Investment management', 'Mortgages', 'Business loans'],
  },
  Fitness: {
    Training: ['Personal training', 'Strength training', 'Nutrition coaching'],
    Classes: ['Group fitness', 'Yoga and Pilates', 'Martial arts'],
  },
  'Heating and cooling': {
    Heating: ['Furnaces', 'Heat pumps', 'Boilers'],
    Cooling: ['Air conditioner repair', 'Air conditioner installation'],
    Upkeep: ['Seasonal tune-ups', 'Ductwork', 'Indoor air quality'],
  },
  'Hotels and travel': {
    Stays: ['Rooms and suites', 'Vacation rentals', 'Group bookings'],
    Trips: ['Guided tours', 'Trip planning', 'Cruises'],
  },
  Insurance: {
    Personal: ['Home insurance', 'Auto insurance', 'Life insurance', 'Health insurance'],
    Business: ['Liability insurance', 'Commercial property', 'Workers’ compensation'],
  },
  'IT services': {
    Support: ['Managed IT', 'Help desk', 'Computer repair'],
    Security: ['Security reviews', 'Backup and recovery'],
    Projects: ['Cloud migration', 'Office networks', 'Custom software'],
  },
  Landscaping: {
    Upkeep: ['Lawn care', 'Tree care', 'Snow removal'],
    'Design and build': ['Garden design', 'Patios and paths', 'Irrigation', 'Fences'],
  },
  Legal: {
    Families: ['Divorce and custody', 'Wills and estates', 'Immigration'],
    Disputes: ['Personal injury', 'Criminal defense', 'Employment law'],
    Business: ['Company formation', 'Contracts', 'Property law'],
  },
  Manufacturing: {
    Production: ['Machining', 'Metal fabrication', 'Contract assembly'],
    Engineering: ['Prototyping', 'Product design', 'Quality testing'],
  },
  'Marketing and design': {
    Brand: ['Logos and identity', 'Website design', 'Print and signs'],
    Growth: ['Search optimization', 'Online advertising', 'Social media', 'Email marketing'],
  },
  'Medical practice': {
    'Primary care': ['Annual physicals', 'Vaccinations', 'Pediatrics', 'Women’s health'],
    Treatment: ['Same-day visits', 'Chronic conditions', 'Skin care', 'Video visits'],
  },
  'Mental health': {
    Therapy: ['Individual therapy', 'Couples counseling', 'Child and teen therapy'],
    Support: ['Anxiety and depression', 'Grief support', 'Addiction recovery'],
  },
  'Moving and storage': {
    Moving: ['Local moves', 'Long-distance moves', 'Office moves', 'Packing'],
    Space: ['Self storage', 'Junk removal'],
  },
  Nonprofit: {
    Programs: ['Community services', 'Youth programs', 'Advocacy'],
    'Getting involved': ['Volunteering', 'Donations', 'Fundraising events'],
  },
  'Pest control': {
    Pests: ['Ants and roaches', 'Termites', 'Rodents', 'Bed bugs'],
    Prevention: ['Pest inspections', 'Mosquitoes and ticks', 'Wildlife removal'],
  },
  'Pets and veterinary': {
    Health: ['Wellness exams', 'Pet vaccinations', 'Pet surgery', 'Pet dental care'],
    'Daily life': ['Grooming', 'Boarding and daycare', 'Dog training'],
  },
  'Photography and video': {
    People: ['Portraits', 'Wedding photography', 'Headshots'],
    Business: ['Product photography', 'Property photography', 'Video production'],
  },
  Plumbing: {
    Repairs: ['Leaks and burst pipes', 'Drain cleaning', 'Sewer lines'],
    Installation: ['Water heaters', 'Faucets and toilets', 'Water filtration', 'Repiping'],
  },
  'Real estate': {
    Homes: ['Buying a home', 'Selling a home', 'Home valuations'],
    Investment: ['Property management', 'Rentals', 'Commercial leasing'],
  },
  'Restaurants and cafés': {
    Dining: ['Breakfast and coffee', 'Lunch and dinner', 'Private dining'],
    'To go': ['Takeout and delivery', 'Catering', 'Cakes and baking'],
  },
  Retail: {
    Shopping: ['New arrivals', 'Gifts', 'Personal shopping'],
    'Customer care': ['Online orders', 'Repairs and alterations', 'Loyalty program'],
  },
  Roofing: {
    Roofs: ['Roof repair', 'Roof replacement', 'Roof inspections', 'Storm damage'],
    Exteriors: ['Gutters', 'Siding', 'Skylights'],
  },
  'Senior care': {
    'At home': ['Personal care', 'Companionship', 'Respite care'],
    Residential: ['Assisted living', 'Memory care', 'Adult day programs'],
  },
};

/** The categories of an industry, whatever its case. One that the tree lacks has none. */
export function categoriesOf(industry: string): Record<string, string[]> {
  const wanted = industry.trim().toLowerCase();
  return Object.entries(CATEGORY_TREE).find(([name]) => name.toLowerCase() === wanted)?.[1] ?? {};
}
