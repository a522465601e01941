import { CATEGORY_TREE } from '../../../../api/category-tree.ts';
import { LANGUAGE, PRODUCTS_AND_SERVICES, TIME_ZONE, WEBSITE } from '../../../shared/settings/company-questions.ts';
import { REVENUE_RANGES, type Step } from './step.ts';

export const BASICS: Step = {
  path: 'company',
  title: 'The basics',
  description: 'Where the company is online, and what clock it keeps.',
  questions: [
    { name: 'business_alias', label: 'Also known as', control: 'text', hint: 'A trading name or a short form.' },
    WEBSITE,
    LANGUAGE,
    TIME_ZONE,
  ],
};

export const COMPANY_STEPS: Step[] = [
  {
    path: 'contacts',
    title: 'Contacts',
    description: 'Who you deal with at the company, and who looks after it. Visitors see none of this.',
    questions: [
      { name: 'client_first_name', label: 'First name', control: 'text', half: true },
      { name: 'client_last_name', label: 'Last name', control: 'text', half: true },
      { name: 'client_email', label: 'Email', control: 'email', half: true },
      { name: 'client_phone_number', label: 'Direct phone', control: 'tel', half: true },
      { name: 'account_manager', label: 'Account manager', control: 'text', half: true },
      { name: 'partner_company', label: 'Agency', control: 'text', half: true },
    ],
  },
  {
    path: 'location',
    title: 'Location',
    description: 'Where customers find the company. The stream’s directions link leads here.',
    questions: [
      { name: 'client_address_street', label: 'Street', control: 'text', half: true },
      { name: 'client_address_apt', label: 'Suite or unit', control: 'text', half: true },
      { name: 'client_address_city', label: 'City', control: 'text', half: true },
      { name: 'client_address_state', label: 'State or region', control: 'text', half: true },
      { name: 'client_address_zip_code', label: 'ZIP or postal code', control: 'text', half: true },
      { name: 'business_phone', label: 'Business phone', control: 'tel', half: true },
      {
        name: 'client_address',
        label: 'Address on one line',
        control: 'text',
        hint: 'Or paste the whole address here. It is used when Street is empty.',
      },
    ],
  },
  {
    path: 'business',
    title: 'The business',
    description: 'What the company is, and where it wants to go.',
    questions: [
      {
        name: 'company_bio',
        label: 'About the company',
        control: 'paragraphs',
        hint: 'A few sentences, as on its About page.',
      },
      { name: 'business_focus', label: 'What it is best at', control: 'paragraphs' },
      {
        name: 'business_stage',
        label: 'Stage',
        control: 'select',
        half: true,
        options: ['Just starting', 'Growing', 'Established', 'Changing direction'],
      },
      { name: 'revenue_range', label: 'Yearly revenue', control: 'select', half: true, options: REVENUE_RANGES },
      {
        name: 'business_type',
        label: 'Sells to',
        control: 'choices',
        half: true,
        options: ['B2C', 'B2B', 'Government'],
        hint: 'B2C is people; B2B is other businesses.',
      },
      {
        name: 'primary_geographic_focus',
        label: 'Reach',
        control: 'choices',
        half: true,
        options: ['Local', 'Regional', 'National', 'Global'],
      },
      {
        name: 'primary_business_goals',
        label: 'Goals',
        control: 'choices',
        open: true,
        options: ['Win new customers', 'Keep customers longer', 'Become better known', 'Launch something new', 'Hire'],
      },
    ],
  },
  {
    path: 'services',
    title: 'Services',
    description: 'Content is filed under these services, and lists can be filtered by them.',
    questions: [
      {
        name: 'industry_category',
        label: 'Industry',
        control: 'text',
        placeholder: 'Choose or type one',
        suggestions: Object.keys(CATEGORY_TREE),
        hint: 'Choose one from the list to see its usual services.',
      },
      {
        name: 'services',
        label: 'Services',
        control: 'services',
        hint: 'Visitors see them as topics, and outlines take their titles from them, so add them in the company’s language.',
      },
      { name: 'products', label: 'Products', control: 'tags' },
      PRODUCTS_AND_SERVICES,
    ],
  },
];
